#pragma once

#include "ui/board/BoardLayout.h"

#include <QImage>
#include <QPainter>

namespace coil {

/// Tints cells, each with the premultiplied colour that `colorAt(Point)` gives. It is one scaled
/// image, so that a quarter of a million cells cost no more than a few.
template <typename ColorAt>
void paintWash(QPainter& painter, const BoardLayout& layout, const QRect& cells, ColorAt colorAt,
               QImage::Format format = QImage::Format_ARGB32_Premultiplied)
{
    if (cells.isEmpty())
        return;
    QImage wash(cells.size(), format);
    const Point corner{cells.x(), cells.y()};
    const int width = cells.width();
    for (int y = 0; y < cells.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(wash.scanLine(y));
        for (int x = 0; x < width; ++x)
            row[x] = colorAt(corner + Point{x, y});
    }
    painter.drawImage(layout.pixelsOf(cells), wash);
}

} // namespace coil
