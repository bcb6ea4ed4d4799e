#pragma once

#include "core/formats/LevelReader.h"
#include "core/game/Problem.h"

namespace coil {

QString describe(const Problem& problem);

/// The key of the rule that a problem is about; empty if it is about the map.
QString keyToBlame(Problem::Kind kind);

/// The problem at its place in the text that the level was read from.
Error locate(const Problem& problem, const ParsedLevel& source);

} // namespace coil
