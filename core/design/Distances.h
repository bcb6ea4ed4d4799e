#pragma once

#include "core/game/Topology.h"

namespace coil {

inline constexpr int unreached = -1;

/// The fewest moves from `origin` to each cell.
std::vector<int> distancesFrom(const Topology& topology, Cell origin, bool borderOpen);

} // namespace coil
