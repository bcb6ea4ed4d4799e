#include "ui/editor/document/MapPieces.h"

namespace coil {
namespace {

template <typename Visit>
void forEachPointIn(QRect area, Visit visit)
{
    const Point last = toPoint(area.bottomRight());
    for (int y = area.top(); y <= last.y; ++y) {
        for (int x = area.left(); x <= last.x; ++x)
            visit(Point{x, y});
    }
}

void copyPiece(Map& map, const Map& piece, QPoint topLeft, bool withFloor)
{
    const Point origin = toPoint(topLeft);
    forEachPointIn(boundsOf(piece).translated(topLeft) & boundsOf(map), [&](Point point) {
        if (const Tile tile = piece[point - origin]; withFloor || tile != Tile::floor())
            map.set(point, tile);
    });
}

} // namespace

Point nearestOn(const Map& map, Point point)
{
    return {std::clamp(point.x, 0, map.width() - 1), std::clamp(point.y, 0, map.height() - 1)};
}

QRect spanOf(Point one, Point other)
{
    return QRect::span(toQPoint(one), toQPoint(other));
}

Map pieceOf(const Map& map, QRect area)
{
    Map piece(area.width(), area.height());
    putPiece(piece, map, -area.topLeft());
    return piece;
}

void putPiece(Map& map, const Map& piece, QPoint topLeft)
{
    copyPiece(map, piece, topLeft, true);
}

void layPiece(Map& map, const Map& piece, QPoint topLeft)
{
    copyPiece(map, piece, topLeft, false);
}

Map resized(const Map& map, QSize size, Qt::Alignment anchor)
{
    const auto shift = [&](int lost, Qt::Alignment nearSide, Qt::Alignment farSide) {
        if (anchor & nearSide)
            return 0;
        return anchor & farSide ? lost : lost / 2;
    };
    const QPoint topLeft(shift(map.width() - size.width(), Qt::AlignLeft, Qt::AlignRight),
                         shift(map.height() - size.height(), Qt::AlignTop, Qt::AlignBottom));
    return pieceOf(map, {topLeft, size});
}

Tile flipped(Tile tile, Qt::Orientations flips)
{
    if (!tile.isStart())
        return tile;
    const Qt::Orientation axis = offsetOf(tile.heading()).x != 0 ? Qt::Horizontal : Qt::Vertical;
    return flips & axis ? Tile::start(opposite(tile.heading())) : tile;
}

Point flipped(Point point, const Map& map, Qt::Orientations flips)
{
    return {flips & Qt::Horizontal ? map.width() - 1 - point.x : point.x,
            flips & Qt::Vertical ? map.height() - 1 - point.y : point.y};
}

Map flipped(const Map& map, Qt::Orientations flips)
{
    Map result = map;
    forEachPointIn(boundsOf(map), [&](Point point) {
        result.set(flipped(point, map, flips), flipped(map[point], flips));
    });
    return result;
}

Map rotatedClockwise(const Map& map)
{
    Map result(map.height(), map.width());
    forEachPointIn(boundsOf(map), [&](Point point) {
        const Tile tile = map[point];
        result.set(Point{map.height() - 1 - point.y, point.x},
                   tile.isStart() ? Tile::start(turnedClockwise(tile.heading())) : tile);
    });
    return result;
}

} // namespace coil
