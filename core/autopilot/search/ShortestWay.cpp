#include "core/autopilot/search/ShortestWay.h"

namespace coil {
namespace {

bool leavesLane(const Topology& topology, const ShortestWay::Arrival& arrival,
                ShortestWay::Side side)
{
    const auto laneOf = [&](Cell cell, Direction heading) {
        return topology.move(cell,
                             turnedClockwise(heading, side == ShortestWay::Side::Right ? 1 : 3));
    };
    const Move besideStart = laneOf(arrival.from.cell, arrival.heading);
    if (!besideStart.isPossible() || !laneOf(arrival.move.target, arrival.heading).isPossible())
        return false;
    // On the outside of a bend, the lane needs the corner as well.
    const bool isOutsideBend =
        besideStart.target == topology.move(arrival.from.cell, arrival.from.heading).target;
    return !isOutsideBend || laneOf(besideStart.target, arrival.from.heading).isPossible();
}

bool isNarrowedByBody(const Occupancy& snake, const ShortestWay::Arrival& arrival)
{
    const Cell cell = arrival.move.target;
    const auto isOpenOnMap = [&](Direction heading) {
        return snake.board().topology().move(cell, heading).isPossible();
    };
    return snake.waysOn({cell, arrival.heading}, arrival.ahead + 1) < 2
           && std::count_if(allDirections.begin(), allDirections.end(), isOpenOnMap) > 2;
}

} // namespace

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
        constexpr int stepsToChangeLanes = 2;
        const bool isInLane = leavesLane(snake.board().topology(), arrival, side);
        return isInLane || arrival.ahead <= stepsToChangeLanes ? Verdict::Pass : Verdict::Avoid;
    });
}

Route ShortestWay::toFoodInTheOpen(const Occupancy& snake, Budget& budget)
{
    return find(snake, budget, [&](const Arrival& arrival) {
        if (snake.hasFood(arrival.move.target))
            return Verdict::Goal;
        constexpr int stepsKeptClear = 3; // No poison appears so near to a head.
        const bool isRisky = arrival.ahead > stepsKeptClear && isNarrowedByBody(snake, arrival);
        return isRisky ? Verdict::Avoid : Verdict::Pass;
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
