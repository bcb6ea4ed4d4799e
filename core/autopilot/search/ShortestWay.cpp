#include "core/autopilot/search/ShortestWay.h"

namespace coil {

Route ShortestWay::toFood(const Occupancy& snake, Budget& budget, std::span<const Cell> avoided)
{
    return find(snake, budget, [&](const Arrival& arrival) {
        if (std::find(avoided.begin(), avoided.end(), arrival.move.target) != avoided.end())
            return Verdict::Avoid;
        return snake.hasFood(arrival.move.target) ? Verdict::Goal : Verdict::Pass;
    });
}

Route ShortestWay::toFoodLeavingLane(const Occupancy& snake, Side side, Budget& budget)
{
    return find(snake, budget, [&](const Arrival& arrival) {
        if (snake.hasFood(arrival.move.target))
            return Verdict::Goal;
        const Direction sideways = turnedClockwise(arrival.heading, side == Side::Right ? 1 : 3);
        const auto hasLane = [&](Cell cell) {
            return snake.board().topology().move(cell, sideways).isPossible();
        };
        constexpr int stepsToChangeLanes = 2;
        const bool isInLane = hasLane(arrival.from) && hasLane(arrival.move.target);
        return isInLane || arrival.ahead <= stepsToChangeLanes ? Verdict::Pass : Verdict::Avoid;
    });
}

Route ShortestWay::toTail(const Occupancy& snake, int spare, Budget& budget)
{
    return find(snake, budget, [&](const Arrival& arrival) {
        if (snake.closesLoop(arrival.move, arrival.ahead, arrival.delay + spare))
            return Verdict::Goal;
        const bool isTooSoon = snake.isOnTrack(arrival.move.target);
        return isTooSoon || snake.isFleeting(arrival.move) ? Verdict::Avoid : Verdict::Pass;
    });
}

int ShortestWay::room(const Occupancy& snake, int enough, Budget& budget)
{
    int cells = 0;
    find(snake, budget,
         [&](const Arrival&) { return ++cells < enough ? Verdict::Pass : Verdict::Goal; });
    return cells;
}

Route ShortestWay::routeToLastNode() const
{
    Route route(m_nodes.back().ahead);
    for (const Node* node = &m_nodes.back(); node->ahead > 0; node = &m_nodes[node->parent])
        route[node->ahead - 1] = node->step;
    return route;
}

} // namespace coil
