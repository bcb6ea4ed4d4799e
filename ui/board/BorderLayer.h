#pragma once

#include "core/game/Rules.h"
#include "ui/board/Layer.h"

namespace coil {

/// How near an open timed border is to closing: 0 until its warning begins, then up to 1.
double borderWarning(const Rules& rules, GameTime time);

/// The frame around the board: a thick line when solid, dashes when open. As a timed wall is
/// about to close, the dashes swell and grow together.
class BorderLayer : public Layer {
public:
    explicit BorderLayer(BoardScene& scene);

    void showState(bool isOpen, double warning);

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    int gap() const;
    int solidWidth() const;

    bool m_isOpen = false;
    double m_warning = 0;
};

} // namespace coil
