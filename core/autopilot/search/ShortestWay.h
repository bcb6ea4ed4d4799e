#pragma once

#include "core/autopilot/Budget.h"
#include "core/autopilot/search/CellMarks.h"
#include "core/autopilot/search/Occupancy.h"

namespace coil {

/// Breadth-first search from the virtual snake's head, through cells that will be free by the time
/// it gets there. An empty route means that none was found.
class ShortestWay {
public:
    /// A move that the search has come upon.
    struct Arrival {
        Segment from;
        Direction heading;
        Move move;
        int ahead; ///< 1 for the next step.
        int delay; ///< The growth from food eaten on the way.
    };

    enum class Verdict : std::uint8_t { Pass, Avoid, Goal };
    enum class Side : std::uint8_t { Left, Right };

    /// The way to the first arrival that `judge` calls the goal.
    template <typename Judge>
    Route find(const Occupancy& snake, Budget& budget, Judge judge);

    Route toFood(const Occupancy& snake, Budget& budget, std::span<const Cell> avoided = {});
    /// Keeps off the walls on one side. In a passage two cells wide that leaves a lane to come
    /// back by, which the shortest way would cut at the first bend.
    Route toFoodLeavingLane(const Occupancy& snake, Side side, Budget& budget);
    /// Keeps out of lanes that the body narrows to one cell, where new poison would be the end.
    Route toFoodInTheOpen(const Occupancy& snake, Budget& budget);
    /// Onto the snake's own track, at least `spare` steps behind its tail.
    Route toTail(const Occupancy& snake, int spare, Budget& budget);
    /// How many cells the head can reach, counting no further than `enough`.
    int room(const Occupancy& snake, int enough, Budget& budget);

private:
    struct Node {
        Segment step;
        int parent;
        int ahead;
        int delay;
    };

    Route routeToLastNode() const;

    std::vector<Node> m_nodes;
    CellMarks m_seen;
};

template <typename Judge>
Route ShortestWay::find(const Occupancy& snake, Budget& budget, Judge judge)
{
    const int growth = snake.board().rules().growth;
    m_seen.clear(snake.board().map().cellCount());
    m_nodes.assign(1, {{snake.head(), snake.heading()}, 0, 0, 0});
    for (int index = 0; index < std::ssize(m_nodes) && !budget.isSpent(); ++index) {
        budget.spend();
        const Node from = m_nodes[index];
        for (const int quarters : {0, 1, 3}) {
            const Direction heading = turnedClockwise(from.step.heading, quarters);
            const Move move = snake.move(from.step.cell, heading, from.ahead + 1, from.delay);
            if (!move.isPossible() || m_seen[move.target] != 0)
                continue;
            const Verdict verdict =
                judge(Arrival{from.step, heading, move, from.ahead + 1, from.delay});
            if (verdict == Verdict::Avoid)
                continue;
            const bool eats = snake.hasFood(move.target);
            m_seen.set(move.target, 1);
            m_nodes.push_back({{move.target, heading, move.jumps(), eats},
                               index,
                               from.ahead + 1,
                               from.delay + (eats ? growth : 0)});
            if (verdict == Verdict::Goal)
                return routeToLastNode();
        }
    }
    return {};
}

} // namespace coil
