#pragma once

#include "core/formats/Result.h"
#include "core/game/Replay.h"

#include <optional>

namespace coil {

inline constexpr int replayFormatVersion = 1;
inline constexpr int maxReplayFileMiB = 64;
inline constexpr const char* replaySuffix = "coilreplay";

bool isReplayPath(const QString& path);

QByteArray replayBytes(const Replay& replay);

/// Refuses a cut, altered or newer file, but does not yet play it.
Result<Replay> parseReplay(const QByteArray& bytes);

/// Reads and parses.
Result<Replay> readReplay(const QString& path);

/// Refuses a replay that, played through, does not give the result that it claims.
[[nodiscard]] std::optional<Error> checkResult(const Replay& replay, const GameResult& played);

/// Plays the replay through. Gives the game at its end if that is the recorded result.
Result<Game> verifyReplay(const Replay& replay);

/// Reads, parses and verifies.
Result<Replay> loadReplay(const QString& path);

[[nodiscard]] std::optional<Error> saveReplay(const QString& path, const Replay& replay);

} // namespace coil
