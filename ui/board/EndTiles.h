#pragma once

#include "ui/board/BodyPainter.h"
#include "ui/board/HeadPainter.h"
#include "ui/board/TileSet.h"

namespace coil {

/// A snake's moving ends on small cells. Rounded to whole pixels they have few enough looks to be
/// cached, which keeps a frame cheap on a large board with many snakes.
class EndTiles {
public:
    static constexpr int largestCell = 14;

    void clear();

    void drawPiece(QPainter& painter, const Skin& skin, Point cell, BodyPiece piece, int cellSize);
    /// `centre` is in cell units.
    void drawHead(QPainter& painter, const Skin& skin, QPointF centre, HeadPose pose, int cellSize);

private:
    TileSet m_pieces;
    TileSet m_heads;
};

} // namespace coil
