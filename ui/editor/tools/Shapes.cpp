#include "ui/editor/tools/Shapes.h"

namespace coil {
namespace {

int signOf(int value)
{
    return value < 0 ? -1 : 1;
}

/// The cells of a convex shape; or only those with a neighbour outside it, corners counted.
template <typename Contains>
Points shapePoints(QRect area, bool isFilled, Contains contains)
{
    Points points;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const auto isInterior = [&] {
                return contains(x - 1, y - 1) && contains(x + 1, y - 1) && contains(x - 1, y + 1)
                       && contains(x + 1, y + 1);
            };
            if (contains(x, y) && (isFilled || !isInterior()))
                points.push_back({x, y});
        }
    }
    return points;
}

} // namespace

Points linePoints(Point from, Point to)
{
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point sign{signOf(to.x - from.x), signOf(to.y - from.y)};
    Points points{from};
    for (Point done; done != span;) {
        // Whichever cell border the true line crosses next.
        const bool isAcross = (1 + 2 * done.x) * span.y < (1 + 2 * done.y) * span.x;
        ++(isAcross ? done.x : done.y);
        points.push_back({from.x + sign.x * done.x, from.y + sign.y * done.y});
    }
    return points;
}

Points rectanglePoints(QRect area, bool isFilled)
{
    return shapePoints(area, isFilled, [last = area.bottomRight(), area](int x, int y) {
        return x >= area.left() && y >= area.top() && x <= last.x() && y <= last.y();
    });
}

Points ellipsePoints(QRect area, bool isFilled)
{
    const qint64 width = area.width();
    const qint64 height = area.height();
    return shapePoints(area, isFilled, [=](int x, int y) {
        // In half cells from the centre. The middle rows and columns always reach the edge.
        const qint64 dx = std::abs(2 * x - area.left() - area.right());
        const qint64 dy = std::abs(2 * y - area.top() - area.bottom());
        if (dx <= 1 || dy <= 1)
            return dx < width && dy < height;
        return dx * dx * height * height + dy * dy * width * width
               <= width * width * height * height;
    });
}

Points floodPoints(const Map& map, Point origin)
{
    const Tile tile = map[origin];
    const Tile taken = tile.isWall() ? Tile::floor() : Tile::wall();
    Map remaining = map;
    const auto isLeft = [&](Point point) {
        return map.contains(point) && remaining[point] == tile;
    };
    // A row's run at a time, since the fill's preview floods whenever the pointer moves.
    Points points;
    points.reserve(map.cellCount());
    for (Points seeds{origin}; !seeds.empty();) {
        Point point = seeds.back();
        seeds.pop_back();
        if (!isLeft(point))
            continue;
        while (isLeft({point.x - 1, point.y}))
            --point.x;
        for (const int first = point.x; isLeft(point); ++point.x) {
            remaining.set(point, taken);
            points.push_back(point);
            for (const int y : {point.y - 1, point.y + 1}) {
                if (isLeft({point.x, y}) && (point.x == first || !isLeft({point.x - 1, y})))
                    seeds.push_back({point.x, y});
            }
        }
    }
    return points;
}

Point snappedToOctant(Point from, Point to)
{
    const Point span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    if (span.x > 2 * span.y)
        return {to.x, from.y};
    return span.y > 2 * span.x ? Point{from.x, to.y} : snappedToSquare(from, to);
}

Point snappedToSquare(Point from, Point to)
{
    const int side = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    return {from.x + side * signOf(to.x - from.x), from.y + side * signOf(to.y - from.y)};
}

} // namespace coil
