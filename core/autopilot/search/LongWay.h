#pragma once

#include "core/autopilot/Budget.h"
#include "core/autopilot/search/CellMarks.h"
#include "core/autopilot/search/Occupancy.h"

namespace coil {

/// Depth-first search that keeps to walls and so uses up room slowly. It finds the ways out that
/// need waiting for, which a shortest way cannot.
class LongWay {
public:
    struct Found {
        Route route;
        bool isEndless = false; ///< It wins or closes a loop. If not, it is the longest life seen.
    };

    /// A loop must leave `spare` steps behind the tail. The snake is put back as it was.
    Found find(Occupancy& snake, int spare, Budget& budget);

private:
    /// The moves from one cell that are still to be tried, the best last.
    struct Choices {
        std::array<Direction, 3> headings{};
        int count = 0;
    };

    static Choices choicesOf(const Occupancy& snake, int spare);
    bool isWorthVisiting(Cell cell, int depth) const;

    std::vector<Choices> m_stack;
    CellMarks m_visits;
    CellMarks m_deepestVisit;
};

} // namespace coil
