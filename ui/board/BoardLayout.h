#pragma once

#include "core/game/Point.h"

#include <QRect>

namespace coil {

/// Where the board lies in the scene. Scene units are device pixels, and cells are a whole number
/// of them: that is what keeps tiles sharp and free of seams at any scale factor.
struct BoardLayout {
    QSize sceneSize;
    QPoint origin; ///< The top left corner of cell (0, 0).
    int cellSize = 1;
    double pixelRatio = 1; ///< For what keeps its size on the screen: text and thin lines.

    /// The largest cells with which a board of this size fits, centred.
    static BoardLayout fitted(QSize cells, QSize sceneSize, double pixelRatio, int margin)
    {
        const int cell = std::max(1, std::min((sceneSize.width() - 2 * margin) / cells.width(),
                                              (sceneSize.height() - 2 * margin) / cells.height()));
        const QSize spare = sceneSize - cells * cell;
        return {sceneSize, {spare.width() / 2, spare.height() / 2}, cell, pixelRatio};
    }

    /// From cell units to pixels from the board's corner.
    QRectF pixelsOf(const QRectF& cells) const
    {
        return {cells.topLeft() * cellSize, cells.size() * cellSize};
    }
    /// From the scene to cell units, in which cell (x, y) reaches from x to x + 1.
    QPointF cellsAt(QPointF scenePoint) const { return (scenePoint - origin) / cellSize; }

    friend bool operator==(const BoardLayout&, const BoardLayout&) = default;
};

inline QPoint toQPoint(Point point)
{
    return {point.x, point.y};
}

/// In cell units, as are the next two.
inline QRectF squareOf(Point cell)
{
    return {QPointF(cell.x, cell.y), QSizeF(1, 1)};
}

inline QPointF centreOf(Point cell)
{
    return squareOf(cell).center();
}

inline QPointF vectorOf(Direction direction)
{
    return toQPoint(offsetOf(direction));
}

/// In degrees clockwise from the right, as QPainter::rotate() takes them.
inline double angleOf(Direction direction)
{
    return 90.0 * (indexOf(direction) - indexOf(Direction::Right));
}

} // namespace coil
