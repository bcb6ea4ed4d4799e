#pragma once

#include "core/formats/LevelReader.h"
#include "core/game/Problem.h"

namespace coil {

QString describe(const Problem& problem);

/// The problem at its place in the text that the level was read from.
Error locate(const Problem& problem, const ParsedLevel& source);

} // namespace coil
