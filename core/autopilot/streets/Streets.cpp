#include "core/autopilot/streets/Streets.h"

namespace coil {
namespace {

Segment stepBetween(const Board& board, Cell from, Cell to)
{
    // On a board two cells wide, a wrap leads to the same cell as a plain move.
    std::optional<Segment> step;
    for (const Direction heading : allDirections) {
        const Move move = board.topology().move(from, heading);
        if (move.target == to && (!step || !move.wraps))
            step = Segment{to, heading, move.wraps, board.hasFood(to)};
    }
    return step.value();
}

} // namespace

std::optional<Exit> Streets::exitBetween(Cell from, Cell to) const
{
    for (const Exit exit : bothExits) {
        if (junctions[from].exits[exit] == to)
            return exit;
    }
    return std::nullopt;
}

Route Streets::routeThrough(const Board& board, Cell head, std::span<const Cell> places) const
{
    Route route;
    route.reserve(places.size());
    for (const Cell place : places) {
        const bool takesCorner = place == twins.host && board.hasFood(twins.corner);
        route.push_back(stepBetween(board, head, takesCorner ? twins.corner : place));
        head = route.back().cell;
        if (route.back().fed)
            break;
    }
    return route;
}

} // namespace coil
