#pragma once

#include "core/autopilot/Budget.h"
#include "core/autopilot/search/CellMarks.h"
#include "core/autopilot/streets/Trail.h"

namespace coil {

/// Depth-first search for a walk along the streets that outlasts a need without adding to it, so
/// that the body is sound at its end.
class Walker {
public:
    struct Task {
        int need = 0;
        int delay = 0; ///< The steps by which meals hold the tail up.
        Exit preferred = Around;
        std::optional<Exit> first; ///< The only exit that it may start with.
        const CellMarks* avoided = nullptr;
    };

    /// Searches from the trail's head, and leaves the trail as it was.
    bool find(Trail& trail, const Task& task, Budget& budget);
    /// The walk found; after a failure, the longest that was tried.
    const std::vector<Cell>& walk() const { return m_walk; }

    /// Whether a walk may take this exit from the trail's head.
    static bool isOpen(const Trail& trail, Exit exit, int need, int delay)
    {
        const Junction& from = trail.streets()[trail.head()];
        const Cell to = from.exits[exit];
        const int step = trail.steps() + 1;
        return to != noCell && !from.isShortcut(exit)
               && trail.stampOf(to) < std::max(1, step - delay)
               && trail.needOf(from, exit, step) <= need;
    }

private:
    std::vector<int> m_exitsTried;
    std::vector<Cell> m_walk;
    CellMarks m_latestVisit;
};

} // namespace coil
