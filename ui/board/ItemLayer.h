#pragma once

#include "core/game/Board.h"
#include "ui/board/Layer.h"
#include "ui/board/TileSet.h"

namespace coil {

class AwardLayer;

/// Bonuses, shrinking food, poison, cracks, and the walls that have risen from cracks.
class ItemLayer : public Layer {
public:
    explicit ItemLayer(BoardScene& scene);

    void showItems(const Board& board);
    void clear();
    /// The same game, one step later or several.
    void advanceTo(const Board& board);
    void setMoment(double fraction, GameTime time);

    void restyle() override { m_tiles.clear(); }

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    void takeBoard(const Board& board);
    void updateAround(Cell cell);
    void updateChanging();

    void paintWalls(QPainter& painter, const QRect& cells);
    void paintAt(QPainter& painter, const QRect& cells, const Item& item, double scale);
    /// From 0 to 1 as the step is drawn.
    double progress() const;

    AwardLayer* m_award;
    TileSet m_tiles;
    std::vector<Item> m_items;
    std::vector<Item> m_leaving;
    std::vector<bool> m_isWall; ///< By cell; empty on a level whose walls do not rise.
    std::vector<Cell> m_rising;
    std::size_t m_wallCount = 0;
    GameTime m_boardTime = 0;
    GameTime m_shownTime = 0;
    double m_fraction = 1;
};

} // namespace coil
