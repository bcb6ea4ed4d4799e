#pragma once

#include "core/game/Replay.h"
#include "ui/board/CaptionLayer.h"

namespace coil {

class Match;

/// Before the next round.
Caption roundOpening(const Match& match);
/// After the round on `board`, which the match has counted. `goOnKey` starts what follows.
Caption roundEnding(const Match& match, const Board& board, const std::vector<Seat>& seats,
                    const QString& goOnKey);

} // namespace coil
