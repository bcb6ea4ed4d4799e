#pragma once

#include "core/game/Topology.h"

namespace coil {

using PortalEnds = std::array<Portal, Tile::portalLetters>;

/// Each letter's cells, without the cost of a whole topology.
PortalEnds portalEndsOf(const Map& map);

inline std::size_t endCount(const Portal& portal)
{
    return portal.entries.size() + portal.exits.size();
}

std::optional<int> firstUnusedLetter(const PortalEnds& portals);

/// The piece with new letters for the portals that would clash with those of the map that it is to
/// join, as far as letters remain.
Map withOwnLetters(Map piece, const Map& map);

} // namespace coil
