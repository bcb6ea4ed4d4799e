#include "ui/editor/canvas/PenLayer.h"

#include "ui/board/CellWash.h"
#include "ui/board/HeadPainter.h"
#include "ui/board/TilePainter.h"
#include "ui/editor/document/MapPieces.h"
#include "ui/editor/tools/Pen.h"
#include "ui/style/Appearance.h"

namespace coil {

PenLayer::PenLayer(BoardScene& scene, const Pen& pen)
    : Layer(scene, Depth::Overlay)
    , m_pen(pen)
{
}

void PenLayer::paintCells(QPainter& painter, const QRect& cells)
{
    paintAxes(painter);
    if (m_pen.isShown() && !m_pen.isDown())
        paintPreview(painter, cells);
    paintSelection(painter);
    if (m_pen.isShown() && map().contains(m_pen.position()))
        paintCursor(painter);
}

void PenLayer::paintPreview(QPainter& painter, const QRect& cells) const
{
    const Map& now = map();
    const Map preview = m_pen.hoverPreview();
    const QRgb wall = qPremultiply(withAlpha(theme().wall, 0.55).rgba());
    const QRgb cleared = qPremultiply(withAlpha(theme().floor, 0.7).rgba());
    Points markers;
    paintWash(painter, layout(), cells & differenceOf(preview, now), [&](Point point) {
        const Tile tile = preview[point];
        if (tile == now[point])
            return QRgb();
        if (!tile.isWall() && tile != Tile::floor())
            markers.push_back(point);
        return tile.isWall() ? wall : cleared;
    });
    for (const Point point : markers)
        paintMarker(painter, point, preview[point]);
}

void PenLayer::paintMarker(QPainter& painter, Point point, Tile tile) const
{
    painter.save();
    useCellUnits(painter);
    painter.translate(centreOf(point));
    painter.setOpacity(0.65);
    if (tile.isStart()) {
        const double angle = angleOf(tile.heading());
        paintHead(painter, Skin::ofSeat(0), {.angle = angle, .gaze = angle});
    } else if (tile.isFood()) {
        paintFood(painter, theme().food(0));
    } else {
        paintPortal(painter, tile);
    }
    painter.restore();
}

void PenLayer::paintAxes(QPainter& painter) const
{
    const QRectF board = layout().pixelsOf(mapRect());
    const QPointF middle = board.center();
    painter.setPen(
        QPen(withAlpha(theme().info, 0.6), std::floor(layout().pixelRatio), Qt::DashLine));
    if (m_pen.mirror() & Qt::Horizontal)
        painter.drawLine(QLineF(middle.x(), board.top(), middle.x(), board.bottom()));
    if (m_pen.mirror() & Qt::Vertical)
        painter.drawLine(QLineF(board.left(), middle.y(), board.right(), middle.y()));
}

void PenLayer::paintSelection(QPainter& painter) const
{
    if (m_pen.outline().isEmpty())
        return;
    painter.setPen(QPen(theme().info, 2 * layout().pixelRatio, Qt::DashLine));
    painter.setBrush(withAlpha(theme().info, 0.14));
    painter.drawRect(layout().pixelsOf(m_pen.outline()));
}

void PenLayer::paintCursor(QPainter& painter) const
{
    // Large enough to find on a map whose cells are single pixels.
    const double unit = layout().pixelRatio;
    const double grow = std::max(0.0, (9 * unit - layout().cellSize) / 2);
    const QRectF square = layout().pixelsOf(squareOf(m_pen.position()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_pen.isDown() ? theme().accent : theme().text, 1.5 * unit));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(square.adjusted(-grow, -grow, grow, grow), 3 * unit, 3 * unit);
}

} // namespace coil
