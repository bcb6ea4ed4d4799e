#pragma once

#include "ui/board/Layer.h"
#include "ui/board/TileSet.h"

namespace coil {

/// The backdrop, the floor and all that the map holds.
class TerrainLayer : public Layer {
public:
    explicit TerrainLayer(BoardScene& scene);

    /// Whether starts and `*` are shown, as they are when no game is.
    void setShowsMarkers(bool shows);
    void setShowsGrid(bool shows);
    void setShowsNumbers(bool shows);
    /// The map has changed within these cells.
    void mapChanged(const QRect& cells);

    void restyle() override;

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    void paintFloor(QPainter& painter, const QRect& cells) const;
    void paintOverview(QPainter& painter, const QRect& cells) const;
    void paintTile(QPainter& painter, Point point);
    void paintGrid(QPainter& painter, const QRect& cells) const;
    void paintNumbers(QPainter& painter, const QRect& cells) const;
    bool isPainted(Tile tile) const;
    int seatOf(Point start) const;

    TileSet m_tiles;
    std::vector<Cell> m_starts;
    bool m_showsMarkers = false;
    bool m_showsGrid = false;
    bool m_showsNumbers = false;
};

} // namespace coil
