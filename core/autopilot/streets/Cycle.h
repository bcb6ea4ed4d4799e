#pragma once

#include "core/autopilot/streets/Streets.h"

namespace coil {

/// A cycle along the streets that passes through every place once and contains the body, as the
/// next place after each cell. A snake that follows it can never crash. Empty if there is none.
std::optional<std::vector<Cell>> completeCycle(const Streets& streets,
                                               const std::deque<Segment>& body);

} // namespace coil
