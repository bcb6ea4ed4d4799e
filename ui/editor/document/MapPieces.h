#pragma once

#include "core/game/Map.h"
#include "ui/board/BoardLayout.h"
#include "ui/board/MapDifference.h"

#include <QRect>

namespace coil {

inline Point toPoint(QPoint point)
{
    return {point.x(), point.y()};
}
inline QRect boundsOf(const Map& map)
{
    return {0, 0, map.width(), map.height()};
}

/// The map's cell that is nearest to a point.
Point nearestOn(const Map& map, Point point);

/// The rectangle that has these two cells at opposite corners.
QRect spanOf(Point one, Point other);

/// The tiles in an area; floor where it lies outside the map.
Map pieceOf(const Map& map, QRect area);

/// Replaces the tiles under the piece. What lies outside the map is left off.
void putPiece(Map& map, const Map& piece, QPoint topLeft);
/// The same, but the map shows through the piece's floor.
void layPiece(Map& map, const Map& piece, QPoint topLeft);

/// The anchor is the side or corner that stays where it is.
Map resized(const Map& map, QSize size, Qt::Alignment anchor);

/// Starts turn with the map.
Tile flipped(Tile tile, Qt::Orientations flips);
Point flipped(Point point, const Map& map, Qt::Orientations flips);
Map flipped(const Map& map, Qt::Orientations flips);
Map rotatedClockwise(const Map& map);

} // namespace coil
