#include "ui/versus/SnakeSample.h"

#include "ui/board/BodyPainter.h"
#include "ui/board/HeadPainter.h"

#include <QPainter>

namespace coil {

QPixmap snakeSample(int seat, int height, double pixelRatio)
{
    constexpr int cells = 4;
    constexpr double tip = -0.35;
    const int cellSize = qRound(height * pixelRatio);
    QPixmap sample(cells * cellSize, cellSize);
    sample.fill(Qt::transparent);
    {
        QPainter painter(&sample);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const Skin skin = Skin::ofSeat(seat);
        for (int cell = 0; cell < cells; ++cell) {
            painter.resetTransform();
            painter.setClipRect(cell * cellSize, 0, cellSize, cellSize);
            painter.scale(cellSize, cellSize);
            painter.translate(cell + 0.5, 0.5);
            paintBodyPiece(painter, skin, {.tip = tip - cell, .head = cells - 1.0 - cell});
        }
        painter.setClipping(false);
        paintHead(painter, skin, {});
    }
    sample.setDevicePixelRatio(pixelRatio);
    return sample;
}

} // namespace coil
