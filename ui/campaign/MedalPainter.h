#pragma once

#include "core/campaign/Medals.h"

class QPainter;
class QRectF;

namespace coil {

/// A medal on its ribbon, in a square. Bronze bears one bar, silver two and gold a star; one that
/// is not yet won is only an outline.
void paintMedal(QPainter& painter, const QRectF& square, Medal medal, bool isWon);

} // namespace coil
