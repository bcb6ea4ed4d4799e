#pragma once

#include "core/game/Board.h"

namespace coil {

/// One way to tile a board with 2×2 blocks, with traffic that goes round each of them.
struct Layout {
    Point origin; ///< The top left cell of the first block.
    bool isClockwise = true;

    /// The way round its block from a cell.
    Direction around(Point point) const;
    /// The way out of its block from a cell: straight on for traffic that came round to it.
    Direction across(Point point) const
    {
        return turnedClockwise(around(point), isClockwise ? 3 : 1);
    }
};

/// The layouts that could cover the arena, the one that best suits the snake as it lies first.
std::vector<Layout> layoutsFor(const Board& board, const Snake& snake);

} // namespace coil
