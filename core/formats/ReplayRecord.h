#pragma once

#include "core/formats/Result.h"
#include "core/game/Replay.h"

namespace coil {

inline constexpr int maxPlayerNameLength = 200;

/// All of a replay but its level, as CBOR. A replay file and the database both hold one.
QByteArray replayRecord(const Replay& replay);

/// Checks that the replay can be played, but not yet that its result is true.
Result<Replay> parseReplayRecord(const QByteArray& record, const QByteArray& levelText);

} // namespace coil
