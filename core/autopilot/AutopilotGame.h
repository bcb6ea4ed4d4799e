#pragma once

#include "core/game/Replay.h"

#include <functional>

namespace coil {

/// Lets the autopilot play a whole game alone. The game is left unfinished after `maxSteps`, or
/// once `isCancelled`, which is asked before every step, says so. The course must be playable.
Replay playAutopilotGame(const CoursePtr& course, Seed seed,
                         std::int64_t maxSteps = Replay::maxSteps,
                         const std::function<bool()>& isCancelled = {});

} // namespace coil
