#pragma once

#include "core/game/Map.h"
#include "ui/board/BoardLayout.h"

#include <QFont>
#include <QGraphicsItem>

namespace coil {

class BoardScene;

/// An item that covers the whole scene and paints one kind of thing, only where it is asked to.
/// An item for each segment would make a frame's cost grow with the snake.
class Layer : public QGraphicsItem {
public:
    enum class Depth : std::uint8_t {
        Terrain,
        Border,
        Ghost,
        Hint,
        Food,
        Snakes,
        Effects,
        Overlay
    };

    /// Joins the scene, which then owns it.
    Layer(BoardScene& scene, Depth depth);

    QRectF boundingRect() const final;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

    /// The cell size or the theme has changed, so cached pictures are stale.
    virtual void restyle() {}

protected:
    /// The painter counts device pixels from the board's corner. `cells` is the part to paint, and
    /// may reach beyond the map.
    virtual void paintCells(QPainter& painter, const QRect& cells) = 0;

    const BoardScene& boardScene() const { return m_scene; }
    const BoardLayout& layout() const;
    const Map& map() const;
    QRect mapRect() const { return {0, 0, map().width(), map().height()}; }

    /// Asks for an area, in cell units, to be painted again.
    void updateCells(const QRectF& cells);
    /// Makes the painter count cells, and draw smooth shapes with no outline.
    void useCellUnits(QPainter& painter) const;
    /// The application's font, sized for a painter that counts device pixels.
    QFont pixelFont(double logicalPixels, QFont::Weight weight = QFont::Normal) const;

private:
    friend class BoardScene; // Announces a new size of scene.

    BoardScene& m_scene;
};

} // namespace coil
