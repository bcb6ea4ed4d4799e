#pragma once

#include "core/formats/LevelReader.h"
#include "core/game/Replay.h"

namespace coil::fuzz {

/// Aborts, which libFuzzer reports with the input, unless the promise holds.
void require(bool holds, const char* promise);

/// The bytes are refused with a cause, or give a level that is written and read back the same
/// and, if it is said to be playable, plays.
void checkLevelReader(Result<ParsedLevel> (*parse)(const QString&), const QByteArray& bytes);

/// The replay is written and read back the same.
void checkReplayReadsBack(const Replay& replay);

/// A short game with a snake on every start.
Replay wanderOn(const CoursePtr& course);

} // namespace coil::fuzz
