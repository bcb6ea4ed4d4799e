#include "core/autopilot/streets/Layout.h"

namespace coil {
namespace {

/// The first and the last corner of the box round the arena.
std::pair<Point, Point> arenaBounds(const Board& board)
{
    Point first{Map::maxSide, Map::maxSide};
    Point last;
    for (int y = 0; y < board.map().height(); ++y) {
        for (int x = 0; x < board.map().width(); ++x) {
            if (board.topology().isInArena(board.map().cellAt({x, y}))) {
                first = {std::min(first.x, x), std::min(first.y, y)};
                last = {std::max(last.x, x), std::max(last.y, y)};
            }
        }
    }
    return {first, last};
}

/// How many segments, from the head back, go with the traffic.
std::ptrdiff_t segmentsInFlow(const Layout& layout, const Map& map, const Snake& snake)
{
    const auto isAgainst = [&](const Segment& segment) {
        const Point point = map.pointOf(segment.cell);
        return segment.heading != layout.around(point) && segment.heading != layout.across(point);
    };
    return std::find_if(snake.body.begin(), snake.body.end(), isAgainst) - snake.body.begin();
}

} // namespace

Direction Layout::around(Point point) const
{
    using enum Direction;
    constexpr std::array clockwise{Right, Down, Up, Left};
    constexpr std::array anticlockwise{Down, Left, Right, Up};
    const int corner = ((point.x - origin.x) & 1) + 2 * ((point.y - origin.y) & 1);
    return isClockwise ? clockwise[corner] : anticlockwise[corner];
}

std::vector<Layout> layoutsFor(const Board& board, const Snake& snake)
{
    // An odd side leaves a line over, which can lie at either end.
    const auto [first, last] = arenaBounds(board);
    std::vector<Layout> layouts;
    for (int down = 0; down <= (last.y - first.y + 1) % 2; ++down) {
        for (int right = 0; right <= (last.x - first.x + 1) % 2; ++right) {
            for (const bool isClockwise : {true, false})
                layouts.push_back({first + Point{right, down}, isClockwise});
        }
    }
    std::stable_sort(layouts.begin(), layouts.end(), [&](const Layout& a, const Layout& b) {
        return segmentsInFlow(a, board.map(), snake) > segmentsInFlow(b, board.map(), snake);
    });
    return layouts;
}

} // namespace coil
