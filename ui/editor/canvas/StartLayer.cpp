#include "ui/editor/canvas/StartLayer.h"

#include "core/game/Level.h"
#include "ui/style/Appearance.h"

#include <QPainter>

namespace coil {

StartLayer::StartLayer(BoardScene& scene)
    : Layer(scene, Depth::Overlay)
{
}

void StartLayer::refresh()
{
    m_starts = map().cellsWhere(&Tile::isStart);
    m_starts.resize(std::min<std::size_t>(m_starts.size(), maxSnakes));
    update();
}

void StartLayer::paintCells(QPainter& painter, const QRect& /*cells*/)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (int seat = 0; seat < std::ssize(m_starts); ++seat) {
        const Point start = map().pointOf(m_starts[seat]);
        paintArrowhead(painter, start, seat);
        if (m_starts.size() > 1)
            paintNumber(painter, start, seat);
    }
}

void StartLayer::paintArrowhead(QPainter& painter, Point start, int seat) const
{
    // Large enough to find on a map whose cells are single pixels.
    const double unit = std::max<double>(layout().cellSize, 16 * layout().pixelRatio);
    painter.save();
    painter.translate(centreOf(start) * layout().cellSize);
    painter.rotate(angleOf(map()[start].heading()));
    painter.scale(unit, unit);
    painter.setPen(QPen(theme().snake(seat), 0.09, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{0.66, -0.2}, {0.86, 0}, {0.66, 0.2}}));
    painter.restore();
}

void StartLayer::paintNumber(QPainter& painter, Point start, int seat) const
{
    const double radius = 7.5 * layout().pixelRatio;
    const QPointF behind = -vectorOf(map()[start].heading());
    const QPointF middle = (centreOf(start) + behind / 2) * layout().cellSize + behind * radius;
    const QRectF badge(middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().snake(seat));
    painter.drawEllipse(badge);
    painter.setPen(theme().floor);
    painter.setFont(pixelFont(11, QFont::Bold));
    painter.drawText(badge, Qt::AlignCenter, QString::number(seat + 1));
}

} // namespace coil
