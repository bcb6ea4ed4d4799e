#pragma once

#include "core/game/Topology.h"

namespace coil {

/// The largest group of mutually reachable cells that `start` can reach, less its dead ends.
std::vector<bool> findArena(const Topology& topology, Cell start);

/// Whether some path leads from `start` into the arena.
bool reachesArena(const Topology& topology, Cell start);

} // namespace coil
