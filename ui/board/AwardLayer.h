#pragma once

#include "core/game/Rules.h"
#include "ui/board/Layer.h"

namespace coil {

/// What the last bonus was worth, floating up from where it was eaten. It follows game time, so it
/// stops with a pause and keeps pace with a replay.
class AwardLayer : public Layer {
public:
    explicit AwardLayer(BoardScene& scene);

    void showAward(Point point, std::int64_t worth, GameTime time);
    void setTime(GameTime time);

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    QRectF m_area; ///< In cell units.
    QString m_text;
    GameTime m_since = 0;
    double m_age = 0; ///< From 0 to 1.
};

} // namespace coil
