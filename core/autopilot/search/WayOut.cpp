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
    return found.isEndless ? std::optional(std::move(found.route)) : std::nullopt;
}

} // namespace coil
