#pragma once

#include "core/game/Replay.h"

namespace coil::cli {

/// A line of JSON for the start, and one for each step.
void printTrace(const Replay& replay);

void printResult(Seed seed, const GameResult& result, bool asJson);

} // namespace coil::cli
