#pragma once

#include "core/game/Replay.h"
#include "ui/board/CaptionLayer.h"

namespace coil {

class Match;
class SteeringKeys;

/// The keys of one of the people in a match, such as "WASD".
QString keysOfPerson(const SteeringKeys& keys, int person, int people);

/// Before the next round.
Caption roundOpening(const Match& match);
/// After the round on `board`, which the match has counted. `goOnKey` starts what follows.
Caption roundEnding(const Match& match, const Board& board, const std::vector<Seat>& seats,
                    const QString& goOnKey);

} // namespace coil
