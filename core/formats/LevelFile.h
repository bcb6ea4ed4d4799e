#pragma once

#include "core/formats/LevelReader.h"
#include "core/game/Course.h"

#include <optional>

namespace coil {

inline constexpr const char* levelFileSuffix = ".coil";

/// Whether the name is that of a Coil or Nibbles level.
bool isLevelFile(const QString& path);

/// Reads a level, playable or not, from a file or, failing that, the built-in one of that name.
Result<ParsedLevel> loadLevel(const QString& pathOrName);

/// Passes a reader's error on, and refuses a level that cannot be played at its first fault.
Result<CoursePtr> playableCourse(const Result<ParsedLevel>& parsed);

/// `loadLevel()`, then `playableCourse()`.
Result<CoursePtr> loadCourse(const QString& pathOrName);

/// Writes the canonical text. After an error the old file is as it was.
[[nodiscard]] std::optional<Error> saveLevel(const Level& level, const QString& path);

} // namespace coil
