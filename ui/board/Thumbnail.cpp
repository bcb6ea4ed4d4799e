#include "ui/board/Thumbnail.h"

#include "ui/board/BoardScene.h"

#include <QtMath>

namespace coil {
namespace {

QImage pictureOf(BoardScene& scene, QSize size, double pixelRatio)
{
    // Painted larger and scaled down, since whole-pixel cells would fill so small a frame badly.
    const QSize cells(scene.map().width(), scene.map().height());
    const int longerSide = std::max(cells.width(), cells.height());
    const int cellSize = qCeil(2 * pixelRatio * std::max(size.width(), size.height()) / longerSide);
    const QSizeF board = QSizeF(cells * cellSize) * 1.08;
    const QSize frame = QSizeF(size).scaled(board, Qt::KeepAspectRatioByExpanding).toSize();
    const QSize spare = frame - cells * cellSize;
    scene.setLayout({frame, {spare.width() / 2, spare.height() / 2}, cellSize, 0.6 * pixelRatio});

    QImage picture =
        scene.toImage().scaled(size * pixelRatio, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

QImage thumbnailOf(const Level& level, QSize size, double pixelRatio)
{
    BoardScene scene;
    scene.showLevel(level);
    return pictureOf(scene, size, pixelRatio);
}

QImage thumbnailOf(const Board& board, QSize size, double pixelRatio)
{
    BoardScene scene;
    scene.showBoard(board);
    return pictureOf(scene, size, pixelRatio);
}

} // namespace coil
