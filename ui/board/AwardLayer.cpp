#include "ui/board/AwardLayer.h"

#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QPainter>

namespace coil {

AwardLayer::AwardLayer(BoardScene& scene)
    : Layer(scene, Depth::Effects)
{
    hide();
}

void AwardLayer::showAward(Point point, std::int64_t worth, GameTime time)
{
    updateCells(m_area);
    // Above the cell, or below one that is near the top.
    m_area = {point.x - 2.0, point.y < 2 ? point.y + 1.0 : point.y - 2.0, 5, 2};
    m_text = QString("+%L1").arg(worth);
    m_since = time;
    show();
}

void AwardLayer::setTime(GameTime time)
{
    if (!isVisible())
        return;
    constexpr double lifeMs = 900;
    m_age = std::max(0.0, double(time - m_since) / lifeMs);
    updateCells(m_area);
    setVisible(m_age < 1);
}

void AwardLayer::paintCells(QPainter& painter, const QRect& /*cells*/)
{
    const double rise = Appearance::instance().isMotionReduced() ? 0.5 : m_age;
    const QRectF line = layout().pixelsOf(m_area.adjusted(0, 1.1 - rise, 0, -0.1 - rise));
    painter.setFont(pixelFont(0.6 * layout().cellSize / layout().pixelRatio, QFont::Bold));
    painter.setOpacity(std::min(1.0, 3 * (1 - m_age)));
    // On a label of its own, since it often lies on the snake that earned it.
    QRectF label = line;
    label.setWidth(painter.fontMetrics().horizontalAdvance(m_text) + line.height() / 2);
    label.moveCenter(line.center());
    flat::fillRounded(painter, label, theme().backdrop, line.height() / 3);
    painter.setPen(theme().gold);
    painter.drawText(line, Qt::AlignCenter, m_text);
}

} // namespace coil
