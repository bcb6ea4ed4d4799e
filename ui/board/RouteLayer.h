#pragma once

#include "core/game/Snake.h"
#include "ui/board/Layer.h"
#include "ui/board/TileSet.h"

#include <map>
#include <span>

namespace coil {

/// A dotted line along the moves that a pilot plans.
class RouteLayer : public Layer {
public:
    explicit RouteLayer(BoardScene& scene);

    /// `route` goes on from `head`. Only the cells that differ from the last route's are repainted.
    void showRoute(const Segment& head, std::span<const Segment> route);
    void clear();

    bool crosses(Cell cell) const { return m_arms.contains(cell); }

    void restyle() override { m_tiles.clear(); }

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    /// For each cell on the route, a bit for each side that the line touches.
    using Arms = std::map<Cell, int>;

    void setArms(Arms arms);

    Arms m_arms;
    TileSet m_tiles;
};

} // namespace coil
