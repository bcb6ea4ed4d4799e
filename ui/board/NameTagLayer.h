#pragma once

#include "core/game/Board.h"
#include "ui/board/Layer.h"

namespace coil {

struct NameTag {
    QString name;
    QString keys; ///< A tag that has some is a person's, and stands out.
};

/// Says which snake is whose, with a tag that points at each head.
class NameTagLayer : public Layer {
public:
    explicit NameTagLayer(BoardScene& scene);

    /// The tags are by seat; none takes them away. The dead get no tag.
    void showTags(const QList<NameTag>& tags, const Board& board);
    /// Whether a tag lies in an area, given in pixels from the board's corner.
    bool covers(const QRectF& area) const;

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    struct Pin {
        NameTag tag;
        int seat;
        QPointF head; ///< Where it is drawn, in cell units.
        Direction heading;
    };

    /// In pixels from the board's corner, and beside the head, so that the way ahead stays clear.
    QList<QRectF> cards() const;
    QRectF cardOf(const Pin& pin, const QList<QRectF>& taken) const;
    QPointF headOf(const Pin& pin) const { return pin.head * layout().cellSize; }
    double ringRadius() const;
    void paintPin(QPainter& painter, const Pin& pin, const QRectF& card) const;

    std::vector<Pin> m_pins;
};

} // namespace coil
