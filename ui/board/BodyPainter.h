#pragma once

#include "core/game/Direction.h"
#include "ui/board/Skin.h"

class QPainter;

namespace coil {

/// The part of a body that lies in one cell.
struct BodyPiece {
    /// Over how many cells the tail widens to the body.
    static constexpr double taperLength = 2.2;

    Direction in = Direction::Right;
    Direction out = Direction::Right;
    bool bulges = false;
    /// Where the snake ends, in cells along its path from this cell's centre.
    double tip = -100;
    double head = 100;
};

/// Paints in cell units around the cell's centre, and past its edges: the caller clips. So pieces
/// meet without a seam, and a cached tile matches one that is painted afresh.
void paintBodyPiece(QPainter& painter, const Skin& skin, const BodyPiece& piece);

} // namespace coil
