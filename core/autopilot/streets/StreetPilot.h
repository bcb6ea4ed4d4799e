#pragma once

#include "core/autopilot/streets/Planner.h"

namespace coil {

/// The pilot that cannot lose. At every meal the body is sound, or has two escapes; so whenever
/// the planner fails, it can fall back on a cycle through every cell.
class StreetPilot {
public:
    static constexpr int nodesPerPlan = 600'000;

    /// The snake's body must be sound on these streets, which must outlive the pilot.
    explicit StreetPilot(const Streets& streets);

    /// Empty if the game has left the last plan at a point where the body may not be sound, or
    /// has grown past what the streets can hold. The pilot is of no more use then.
    std::optional<Plan> plan(const Board& board, Budget budget = Budget(nodesPerPlan));

    /// False on a board with twins, which some rules do not let a snake fill, and where shrinking
    /// food could undo all growth.
    bool isWinCertain(const Board& board) const;

private:
    bool canFinish(const Board& board) const;
    bool canGoOn(const Board& board) const;
    Trip tripFor(const Board& board);
    Plan takeWay(const Board& board, Way way);
    Plan takeEscape(const Board& board);
    std::optional<Plan> takeCycle(const Board& board);
    void countNeedFromMeal(int mealStep);

    const Streets& m_streets;
    Trail m_trail;
    Planner m_planner;

    // What will hold when the last plan has been flown.
    int m_need = 0;
    Escapes m_escapes;
    /// Empty if that plan can be broken off anywhere.
    std::optional<std::int64_t> m_planEnd;
    int m_cycleSteps = 0;
};

} // namespace coil
