#pragma once

#include "ui/play/GameSetup.h"

namespace coil {

/// While the game goes on, and its first snake lives.
bool canTakeOver(const Board& board);

/// An unranked game that goes on from a replay's moment, and begins there again at each restart.
/// The player has the first snake. The computer's other seats still need a `makeRival`.
GameSetup practiceFrom(PlayedReplay moment);

} // namespace coil
