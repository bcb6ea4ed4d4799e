#include "ui/board/CrossingRings.h"

#include "ui/board/BoardLayout.h"
#include "ui/style/Appearance.h"

namespace coil {
namespace {

constexpr int phaseCount = 12;
constexpr int phaseMs = 32;

void paintRing(QPainter& painter, const QColor& color, bool isUpright, int phase)
{
    painter.rotate(isUpright ? 0 : 90);
    const QRectF oval(-0.24, -0.66, 0.48, 1.32);
    painter.setBrush(withAlpha(color, 0.1));
    painter.setPen(QPen(withAlpha(color, 0.22), 0.24));
    painter.drawEllipse(oval);
    painter.setPen(QPen(color, 0.1, Qt::SolidLine, Qt::RoundCap));
    constexpr int arcs = 3;
    constexpr int arcPitch = 360 * 16 / arcs;
    for (int arc = 0; arc < arcs; ++arc)
        painter.drawArc(oval, arc * arcPitch + phase * arcPitch / phaseCount, arcPitch * 2 / 3);
}

} // namespace

void CrossingRings::follow(const SnakeTrail& trail, SnakeTrail::Index from, const Map& map)
{
    for (auto index = std::max(from, trail.first() + 1); index <= trail.head(); ++index) {
        const Segment& segment = trail[index];
        if (!segment.jumped)
            continue;
        const Point left = map.pointOf(trail[index - 1].cell);
        const Point entered = left + offsetOf(segment.heading);
        const QPointF half = vectorOf(segment.heading) / 2;
        Ring ring{centreOf(left) + half, half.x() != 0, std::nullopt, index};
        if (map.contains(entered))
            ring.portalLetter = map[entered].letter();
        m_rings.push_back(ring);
        ring.centre = centreOf(map.pointOf(segment.cell)) - half;
        m_rings.push_back(ring);
    }
    while (!m_rings.empty() && m_rings.front().arrival <= trail.first())
        m_rings.pop_front();
}

bool CrossingRings::spinTo(GameTime time)
{
    const int phase = Appearance::instance().isMotionReduced()
                          ? 0
                          : static_cast<int>(time / phaseMs % phaseCount);
    return std::exchange(m_phase, phase) != phase;
}

void CrossingRings::paint(QPainter& painter, const QRect& cells, int cellSize, double tip)
{
    for (const Ring& ring : m_rings) {
        if (!ring.area().intersects(cells))
            continue;
        const int key =
            (ring.portalLetter.value_or(Tile::portalLetters) * 2 + ring.isUpright) * phaseCount
            + m_phase;
        const auto paintTile = [&](QPainter& target) {
            const QColor color =
                ring.portalLetter ? theme().portal(*ring.portalLetter) : theme().info;
            paintRing(target, color, ring.isUpright, m_phase);
        };
        painter.setOpacity(std::clamp(2 * (double(ring.arrival) - tip), 0.0, 1.0));
        painter.drawImage((ring.area().topLeft() * cellSize).toPoint(),
                          m_tiles.tile(key, cellSize, paintTile, 2));
    }
    painter.setOpacity(1);
}

} // namespace coil
