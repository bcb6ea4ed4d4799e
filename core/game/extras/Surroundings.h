#pragma once

#include "core/game/Board.h"

/// Where an obstacle may appear without being unfair. Each answer looks at a few cells only.
namespace coil {

/// Whether a living head is at most three moves from the cell, or eight straight ahead.
bool isInFrontOfHead(const Board& board, Cell cell);

/// Whether the eight cells around it are all open. Any way through the cell can then go round it
/// on either side, so blocking it makes no dead end and no bottleneck.
bool standsClear(const Board& board, Cell cell);

/// Whether a way round it stays open on one side at least, and no neighbour becomes a dead end.
bool canBePassed(const Board& board, Cell cell);

} // namespace coil
