#pragma once

#include "core/autopilot/search/LongWay.h"
#include "core/autopilot/search/ShortestWay.h"

namespace coil {

/// Answers the question that keeps a snake alive: can it still reach its tail?
class WayOut {
public:
    /// Moves after which the virtual snake has won, or can circle with `spare` steps to lose.
    std::optional<Route> find(Occupancy& snake, int spare, Budget& budget);

private:
    std::optional<Route> turnOffFrom(const Route& longWay, Occupancy& snake, int spare,
                                     Budget& budget);

    ShortestWay m_shortest;
    LongWay m_long;
};

} // namespace coil
