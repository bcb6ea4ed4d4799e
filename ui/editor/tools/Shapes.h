#pragma once

#include "core/game/Map.h"

#include <QRect>

#include <vector>

namespace coil {

using Points = std::vector<Point>;

// Lines and outlines step sideways or up and down, never across a corner, so that they are drawn
// as one unbroken wall.

/// In order, with both ends.
Points linePoints(Point from, Point to);
Points rectanglePoints(QRect area, bool isFilled);
Points ellipsePoints(QRect area, bool isFilled);

/// The cells that hold the same tile as `origin` and touch it, side to side.
Points floodPoints(const Map& map, Point origin);

/// The nearest end that makes a line level, upright or diagonal.
Point snappedToOctant(Point from, Point to);
/// The nearest corner that makes a square.
Point snappedToSquare(Point from, Point to);

} // namespace coil
