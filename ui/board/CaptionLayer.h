#pragma once

#include "core/game/Board.h"
#include "ui/board/Layer.h"
#include "ui/style/Theme.h"

namespace coil {

struct Caption {
    QString headline;
    QString detail;
    Tone tone = Tone::Plain;
};

/// A few words on the board, wherever they hide no snake and no food. With no such place they
/// are left out, so a caption must never be the only place that says something.
class CaptionLayer : public Layer {
public:
    explicit CaptionLayer(BoardScene& scene);

    void showCaption(const Caption& caption, const Board& board);
    void clear();

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    QSizeF cardSize() const;
    /// In pixels from the board's corner; empty if there is no room.
    QRectF findPlace() const;
    bool hidesSomething(const QRectF& card) const;

    Caption m_caption;
    std::vector<bool> m_isTaken;
};

} // namespace coil
