#include "core/autopilot/search/WayOut.h"

namespace coil {

std::optional<Route> WayOut::find(Occupancy& snake, int spare, Budget& budget)
{
    if (snake.hasWon())
        return Route();
    if (Route route = m_shortest.toTail(snake, spare, budget); !route.empty())
        return route;

    // A trap can take for ever to search through, so it gets only a share of the budget.
    constexpr int nodesPerCell = 12;
    const int share =
        std::min(budget.left() / 4, nodesPerCell * snake.board().topology().arenaSize());
    Budget longBudget(share);
    LongWay::Found found = m_long.find(snake, spare, longBudget);
    budget.spend(share - longBudget.left());
    if (found.isEndless)
        return std::move(found.route);
    return turnOffFrom(found.route, snake, spare, budget);
}

/// A long way tends to wall itself in at last, but from some point before that the tail, which has
/// moved on meanwhile, may be in reach.
std::optional<Route> WayOut::turnOffFrom(const Route& longWay, Occupancy& snake, int spare,
                                         Budget& budget)
{
    const int start = snake.depth();
    std::optional<Route> route;
    snake.advance(longWay);
    for (int steps = snake.depth() - start; steps > 0 && !route; steps = steps * 3 / 4) {
        snake.rewind(start + steps);
        if (const Route rest = m_shortest.toTail(snake, spare, budget); !rest.empty())
            route = joined(snake.routeSince(start), rest);
    }
    snake.rewind(start);
    return route;
}

} // namespace coil
