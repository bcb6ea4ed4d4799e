#pragma once

#include "core/game/Item.h"

#include <QColor>

class QPainter;

/// Items differ by outline, not by colour alone. Each paints in cell units around the centre.
namespace coil {

QColor colorOfItem(Item::Kind kind);

/// A star, a diamond with a minus sign, a skull, or a cracked tile.
void paintItem(QPainter& painter, Item::Kind kind);
void paintStar(QPainter& painter, const QColor& color);
/// A ring, or a bar in a blocky theme, of which a `share` is left.
void paintTimeLeft(QPainter& painter, double share, const QColor& color);

/// How far from the centre the time left is painted.
inline constexpr double timeLeftReach = 0.72;

} // namespace coil
