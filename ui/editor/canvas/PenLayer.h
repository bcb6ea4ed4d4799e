#pragma once

#include "ui/board/Layer.h"

namespace coil {

class Pen;

/// The cursor with what a click would do, the selection, and the mirror's axes.
class PenLayer : public Layer {
public:
    PenLayer(BoardScene& scene, const Pen& pen);

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    void paintPreview(QPainter& painter, const QRect& cells) const;
    void paintMarker(QPainter& painter, Point point, Tile tile) const;
    void paintAxes(QPainter& painter) const;
    void paintSelection(QPainter& painter) const;
    void paintCursor(QPainter& painter) const;

    const Pen& m_pen;
};

} // namespace coil
