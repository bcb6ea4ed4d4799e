#pragma once

#include "core/game/Board.h"

#include <QImage>

namespace coil {

/// A small picture of `size` logical pixels, painted by the board's own layers. For the GUI thread.
QImage thumbnailOf(const Level& level, QSize size, double pixelRatio);
QImage thumbnailOf(const Board& board, QSize size, double pixelRatio);

} // namespace coil
