#pragma once

#include "core/autopilot/Plan.h"
#include "core/game/TurnSource.h"

#include <memory>
#include <span>

namespace coil {

class Navigator;

/// Steers one snake by the best method that its board allows. It sees only what a player sees, and
/// may be shown any game at any moment: a board that does not follow from its last turn makes it
/// start afresh. It shares nothing with other autopilots, so each can have a thread of its own.
class Autopilot : public TurnSource {
public:
    enum class Role : std::uint8_t {
        Steering,
        /// A person would not follow a detour toward a safe shape, so it makes for food instead.
        Advising,
    };

    explicit Autopilot(Role role = Role::Steering);
    ~Autopilot() override;
    Autopilot(Autopilot&&) noexcept;
    Autopilot& operator=(Autopilot&&) noexcept;

    /// Asked twice about the same board, it answers the same.
    Direction nextTurn(const Board& board, int seat) override;

    /// The moves planned from the head of the board last shown, beginning with the turn just
    /// given and ending at the next meal at the latest. Valid until the next turn.
    std::span<const Segment> route() const;
    /// Whether the game last shown will be won wherever food appears, if every turn is taken.
    bool isWinCertain() const;

private:
    /// Enough of the board last shown to know it again, or the one that follows from it.
    struct Seen {
        CoursePtr course;
        std::int64_t steps = 0;
        Segment head;
        Cell tail = noCell;
        std::vector<Food> foods;
        std::vector<Item> items;
    };

    bool holdsSameThings(const Board& board) const;
    bool isLastSeen(const Board& board, const Snake& snake) const;
    bool followsFromLastTurn(const Board& board, const Snake& snake) const;
    void replan(const Board& board);

    Role m_role;
    std::unique_ptr<Navigator> m_navigator;
    Seen m_seen;
    Plan m_plan;
    int m_taken = 0;
    int m_stepsToMeal = 0;
};

} // namespace coil
