#pragma once

#include "core/game/Board.h"
#include "ui/board/Layer.h"
#include "ui/board/TileSet.h"

namespace coil {

/// The foods. A new one swells up, and an eaten one shrinks as the head arrives.
class FoodLayer : public Layer {
public:
    explicit FoodLayer(BoardScene& scene);

    void showFoods(const Board& board);
    void advanceTo(const Board& board);
    void setFraction(double fraction);

    void restyle() override { m_tiles.clear(); }

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    int colorIndexOf(const Food& food) const;
    void paintScaled(QPainter& painter, const Food& food, double scale) const;
    void updateChanging();

    TileSet m_tiles;
    std::vector<Food> m_foods; ///< In reading order, as are the next two.
    std::vector<Food> m_arriving;
    std::vector<Food> m_leaving;
    bool m_isAssorted = false;
    double m_fraction = 1;
};

} // namespace coil
