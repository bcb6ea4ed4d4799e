#pragma once

#include "core/autopilot/streets/Trip.h"

namespace coil {

/// Judges the position after a meal by how far off the next one will be.
class Outlook {
public:
    /// For a trail whose last move ate: the steps to the nearest other food, or if there is none,
    /// the mean over the free cells. It gives up with some higher figure once it must pass `limit`.
    float stepsToNextMeal(const Trip& trip, float limit);

private:
    struct Wait {
        Cell place;
        int next; ///< The next that waits for the same step.
    };

    void spreadFrom(const Trip& trip, Cell place, int step);
    void reach(const Trip& trip, Cell place);

    std::vector<std::uint8_t> m_isReached;
    std::vector<Cell> m_reached;
    std::vector<int> m_firstWait; ///< By step.
    std::vector<Wait> m_waits;
    int m_tailGone = 0; ///< The highest stamp that has left the board at the meal.
    int m_freeReached = 0;
};

} // namespace coil
