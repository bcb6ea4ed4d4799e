#include "core/game/extras/Surroundings.h"

#include <bit>

namespace coil {
namespace {

bool isWithinMoves(const Topology& topology, Cell from, Cell to, int moves)
{
    return from == to
           || (moves > 0
               && std::any_of(allDirections.begin(), allDirections.end(), [&](Direction heading) {
                      const Move move = topology.move(from, heading);
                      return move.isPossible()
                             && isWithinMoves(topology, move.target, to, moves - 1);
                  }));
}

bool isStraightAhead(const Topology& topology, const Snake& snake, Cell cell, int moves)
{
    Cell ahead = snake.head();
    for (; moves > 0 && ahead != noCell && ahead != cell; --moves)
        ahead = topology.move(ahead, snake.heading()).target;
    return ahead == cell;
}

bool isOpenGround(const Board& board, Cell cell)
{
    return cell != noCell && board.topology().isInArena(cell) && !board.isObstacle(cell);
}

/// A bit for each open cell around this one, clockwise. None for a cell that a jump can reach,
/// since its neighbours on the map are then not the only ones.
std::uint8_t openRingOf(const Board& board, Cell cell)
{
    const Map& map = board.map();
    const auto jumps = [&](Direction side) { return board.topology().move(cell, side).jumps(); };
    if (map[cell].isPortalExit() || std::any_of(allDirections.begin(), allDirections.end(), jumps))
        return 0;
    unsigned ring = 0;
    for (const Direction side : allDirections) {
        const Point beside = map.pointOf(cell) + offsetOf(side);
        for (const Point point : {beside, beside + offsetOf(turnedClockwise(side))}) {
            const bool isOpen = map.contains(point) && isOpenGround(board, map.cellAt(point));
            ring = ring << 1U | unsigned(isOpen);
        }
    }
    return static_cast<std::uint8_t>(ring);
}

auto waysOutOf(const Board& board, Cell cell)
{
    return std::count_if(allDirections.begin(), allDirections.end(), [&](Direction heading) {
        return isOpenGround(board, board.topology().move(cell, heading).target);
    });
}

} // namespace

bool isInFrontOfHead(const Board& board, Cell cell)
{
    return std::any_of(board.snakes().begin(), board.snakes().end(), [&](const Snake& snake) {
        return snake.isAlive()
               && (isWithinMoves(board.topology(), snake.head(), cell, 3)
                   || isStraightAhead(board.topology(), snake, cell, 8));
    });
}

bool standsClear(const Board& board, Cell cell)
{
    return openRingOf(board, cell) == 0xff;
}

bool canBePassed(const Board& board, Cell cell)
{
    const std::uint8_t ring = openRingOf(board, cell);
    const int arcEnds = std::popcount(static_cast<std::uint8_t>(ring ^ std::rotl(ring, 1)));
    return ring != 0 && arcEnds <= 2
           && std::all_of(allDirections.begin(), allDirections.end(), [&](Direction side) {
                  const Cell beside = board.topology().move(cell, side).target;
                  return !isOpenGround(board, beside) || waysOutOf(board, beside) > 2;
              });
}

} // namespace coil
