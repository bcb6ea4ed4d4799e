#pragma once

#include "core/game/Map.h"
#include "ui/board/SnakeTrail.h"
#include "ui/board/TileSet.h"

#include <QRectF>

namespace coil {

/// The spinning rings that stand on both edges of each crossing, through the border or a portal,
/// while a snake passes through it.
class CrossingRings {
public:
    struct Ring {
        QPointF centre; ///< In cell units.
        bool isUpright = true;
        std::optional<int> portalLetter;
        SnakeTrail::Index arrival = 0; ///< The place on the trail just past the crossing.

        QRectF area() const { return {centre - QPointF(1, 1), QSizeF(2, 2)}; }
    };

    const std::deque<Ring>& rings() const { return m_rings; }
    void clear() { m_rings.clear(); }
    void restyle() { m_tiles.clear(); }

    /// Adds the rings of the trail's crossings from `from` on, and drops those left behind.
    void follow(const SnakeTrail& trail, SnakeTrail::Index from, const Map& map);
    /// True if the rings now look different.
    bool spinTo(GameTime time);

    /// `tip` is the tail's place on the trail; a ring fades as that comes out of it.
    void paint(QPainter& painter, const QRect& cells, int cellSize, double tip);

private:
    std::deque<Ring> m_rings;
    TileSet m_tiles;
    int m_phase = 0;
};

} // namespace coil
