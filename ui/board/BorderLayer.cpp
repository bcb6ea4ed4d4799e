#include "ui/board/BorderLayer.h"

#include "ui/style/Appearance.h"

#include <QPainter>

#include <cmath>

namespace coil {

double borderWarning(const Rules& rules, GameTime time)
{
    if (rules.border != Border::Timed || !rules.isBorderOpenAt(time))
        return 0;
    const double warningMs = std::min(2500.0, rules.borderPeriodMs / 2.0);
    return std::max(0.0, 1 - rules.borderChangesIn(time) / warningMs);
}

BorderLayer::BorderLayer(BoardScene& scene)
    : Layer(scene, Depth::Border)
{
}

void BorderLayer::showState(bool isOpen, double warning)
{
    // In stages, so that most frames of a warning need not touch the border.
    constexpr double stages = 24;
    warning = std::ceil(warning * stages) / stages;
    if (isOpen == m_isOpen && warning == m_warning)
        return;
    m_isOpen = isOpen;
    m_warning = warning;

    const double band = double(gap() + solidWidth()) / layout().cellSize;
    const QRectF outer = QRectF(mapRect()).adjusted(-band, -band, band, band);
    updateCells({outer.left(), outer.top(), outer.width(), band});
    updateCells({outer.left(), outer.bottom() - band, outer.width(), band});
    updateCells({outer.left(), outer.top(), band, outer.height()});
    updateCells({outer.right() - band, outer.top(), band, outer.height()});
}

void BorderLayer::paintCells(QPainter& painter, const QRect& cells)
{
    if (mapRect().contains(cells) || mapRect().isEmpty())
        return;
    const int width = m_isOpen ? qRound(solidWidth() * (0.5 + 0.5 * m_warning)) : solidWidth();
    const QColor openColor = m_warning > 0 ? theme().warning : theme().info;
    const QColor color = m_isOpen ? openColor : theme().solidBorder;
    const QRect inner =
        layout().pixelsOf(mapRect()).toRect().adjusted(-gap(), -gap(), gap(), gap());
    const QRect outer = inner.adjusted(-width, -width, width, width);

    // Each side is cut into stretches of about a cell, with a dash in the middle of each.
    const double share = m_isOpen ? 0.45 + 0.5 * m_warning : 1;
    const int cellsPerDash = qCeil(14 * layout().pixelRatio / layout().cellSize);
    const auto forEachDash = [&](int from, int length, int cellCount, auto&& fill) {
        const int dashes = m_isOpen ? std::max(1, cellCount / cellsPerDash) : 1;
        const double stretch = double(length) / dashes;
        for (int dash = 0; dash < dashes; ++dash)
            fill(from + qRound(stretch * (dash + (1 - share) / 2)), qRound(stretch * share));
    };
    forEachDash(outer.left(), outer.width(), map().width(), [&](int x, int length) {
        painter.fillRect(x, outer.top(), length, width, color);
        painter.fillRect(x, inner.bottom() + 1, length, width, color);
    });
    forEachDash(outer.top(), outer.height(), map().height(), [&](int y, int length) {
        painter.fillRect(outer.left(), y, width, length, color);
        painter.fillRect(inner.right() + 1, y, width, length, color);
    });
}

int BorderLayer::gap() const
{
    return solidWidth() / 4;
}

int BorderLayer::solidWidth() const
{
    return qRound(std::clamp(layout().cellSize * 0.4, 1.0, 5 * layout().pixelRatio));
}

} // namespace coil
