#pragma once

#include "ui/board/Layer.h"

namespace coil {

/// Puts an arrowhead before each start and, where there are several, its player's number.
class StartLayer : public Layer {
public:
    explicit StartLayer(BoardScene& scene);

    /// To be called whenever the scene has been given a map.
    void refresh();

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    void paintArrowhead(QPainter& painter, Point start, int seat) const;
    void paintNumber(QPainter& painter, Point start, int seat) const;

    std::vector<Cell> m_starts;
};

} // namespace coil
