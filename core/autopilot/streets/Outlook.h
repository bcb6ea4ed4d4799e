#pragma once

#include "core/autopilot/streets/Trip.h"

namespace coil {

/// Judges the position after a meal by how far off the next one will be.
class Outlook {
public:
    /// For a trail whose last move ate: the steps to the nearest other food, or if there is none,
    /// the mean over the free cells.
    float stepsToNextMeal(const Trip& trip);

private:
    /// A place that has been come to, but that the body or its need keeps shut for now.
    struct Wait {
        Cell place;
        int next; ///< The next that waits for the same step.
    };

    void begin(const Trip& trip, int horizon);
    /// Takes the flood one step on from the places in `m_reached` since `first`.
    void spread(const Trip& trip, int first, int step);
    bool reachedFoodSince(const Trip& trip, int first) const;

    std::vector<std::int16_t> m_isReached;
    std::vector<Cell> m_reached;
    int m_reachedCount = 0;
    int m_freeReached = 0;
    std::vector<int> m_firstWait; ///< By step.
    std::vector<Wait> m_waits;
};

} // namespace coil
