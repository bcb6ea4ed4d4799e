#pragma once

#include "ui/board/BodyPainter.h"
#include "ui/board/HeadPainter.h"
#include "ui/board/TileSet.h"

namespace coil {

/// The moving parts of a snake that have few enough looks to be cached. On small cells that is all
/// of them, rounded to whole pixels; on larger ones, all but the tail's tip and a head that is
/// turning or flicking its tongue.
class EndTiles {
public:
    static bool holds(const HeadPose& pose, int cellSize);
    static bool holds(const BodyPiece& piece, int cellSize);

    void clear();

    void drawPiece(QPainter& painter, const Skin& skin, Point cell, BodyPiece piece, int cellSize);
    /// `centre` is in cell units.
    void drawHead(QPainter& painter, const Skin& skin, QPointF centre, HeadPose pose, int cellSize);

private:
    TileSet m_pieces;
    TileSet m_heads;
};

} // namespace coil
