#pragma once

#include "core/game/Snake.h"

#include <vector>

namespace coil {

/// Moves from a head on: each cell that it will enter, and the way that it will enter it.
using Route = std::vector<Segment>;

inline Route joined(Route first, const Route& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A pilot's answer to a board. It holds for as long as no food comes or goes.
struct Plan {
    Route route;
    int firmSteps = 0; ///< How much of the route to take before planning again.

    static Plan wholeOf(Route route)
    {
        const int steps = static_cast<int>(route.size());
        return {std::move(route), steps};
    }
};

} // namespace coil
