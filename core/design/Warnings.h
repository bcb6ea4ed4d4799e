#pragma once

#include "core/game/Course.h"

namespace coil {

/// What lets a level be played but is probably not what its maker meant. It takes any draft.
std::vector<Problem> findWarnings(const Course& course);

} // namespace coil
