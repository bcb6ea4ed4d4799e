#include "ui/editor/canvas/LinkLayer.h"

#include "ui/style/Appearance.h"

#include <QPainter>

namespace coil {

LinkLayer::LinkLayer(BoardScene& scene)
    : Layer(scene, Depth::Overlay)
{
}

void LinkLayer::refresh()
{
    const PortalEnds portals = portalEndsOf(map());
    std::vector<Link> links;
    for (int letter = 0; letter < Tile::portalLetters; ++letter) {
        const Portal& portal = portals[letter];
        if (!portal.isOneWay() && !portal.isTwoWay())
            continue;
        const Cell farEnd = portal.isOneWay() ? portal.exits.front() : portal.entries.back();
        links.push_back(
            {{centreOf(map().pointOf(portal.entries.front())), centreOf(map().pointOf(farEnd))},
             letter,
             portal.isOneWay()});
    }
    if (std::exchange(m_links, links) != links)
        update();
}

void LinkLayer::paintCells(QPainter& painter, const QRect& /*cells*/)
{
    const double unit = layout().pixelRatio;
    const double clearance = 0.62 * layout().cellSize;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Link& link : m_links) {
        const double length = link.line.length() * layout().cellSize;
        if (length < 2 * clearance)
            continue;
        painter.save();
        painter.translate(link.line.p1() * layout().cellSize);
        painter.rotate(-link.line.angle());
        QPen pen(withAlpha(theme().portal(link.letter), 0.75), 1.6 * unit, Qt::SolidLine,
                 Qt::RoundCap, Qt::RoundJoin);
        const QPointF tip(length - clearance, 0);
        if (link.isOneWay) {
            painter.setPen(pen);
            painter.drawPolyline(
                QPolygonF({tip + QPointF(-8, -5) * unit, tip, tip + QPointF(-8, 5) * unit}));
        }
        pen.setDashPattern({2, 4});
        painter.setPen(pen);
        painter.drawLine(QPointF(clearance, 0), tip);
        painter.restore();
    }
}

} // namespace coil
