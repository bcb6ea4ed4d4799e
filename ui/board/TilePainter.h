#pragma once

#include "core/game/Tile.h"

#include <QColor>

class QPainter;

/// The things that stand still in a cell. Each paints in cell units around the cell's centre.
namespace coil {

/// A disc, or a square in a blocky theme.
void paintDot(QPainter& painter, QPointF centre, double radius, const QColor& color);

/// Bit `indexOf(direction)` of `joins` says that the wall goes on that way.
void paintWall(QPainter& painter, unsigned joins);
/// A capital letter, or the marked exit of a one-way portal.
void paintPortal(QPainter& painter, Tile tile);
void paintFood(QPainter& painter, const QColor& color);

} // namespace coil
