#pragma once

#include "core/game/Board.h"
#include "ui/board/Layer.h"

#include <QVariantAnimation>

namespace coil {

/// What marks the end of a game: where each crash was, and confetti.
class EffectsLayer : public Layer {
public:
    /// How a mark comes: already there, with an impact, or with one after which it goes again.
    enum class Entrance : std::uint8_t { AtOnce, Animated, InPassing };

    explicit EffectsLayer(BoardScene& scene);

    /// Marks where the given snakes crashed, in place of any earlier marks.
    void markCrashes(const std::vector<const Snake*>& snakes, Entrance entrance);
    /// Throws confetti for a couple of seconds.
    void celebrate();
    void clear();

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    QRectF areaOf(QPointF crash) const;
    double markRadius() const;
    void paintCrash(QPainter& painter, QPointF crash) const;
    void paintConfetti(QPainter& painter) const;

    std::vector<QPointF> m_crashes; ///< In cell units.
    Entrance m_entrance = Entrance::AtOnce;
    QVariantAnimation m_impact;
    QVariantAnimation m_confetti;
};

} // namespace coil
