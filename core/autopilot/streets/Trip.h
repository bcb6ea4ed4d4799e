#pragma once

#include "core/autopilot/streets/Trail.h"

namespace coil {

/// What a way to the next meal has to meet.
struct Trip {
    const Board& board;
    Trail& trail;
    int need = 0;  ///< That the body has already.
    int grace = 0; ///< How many steps after the meal the body may become sound.
    /// Food may appear on the way, so the body must be sound after every step.
    bool isStrict = false;

    const Streets& streets() const { return trail.streets(); }
    bool hasFood(Cell place) const { return streets().hasFood(board, place); }
    /// The highest need for a way whose meal is in this step.
    int needLimit(int mealStep) const { return std::max(need, mealStep + grace); }
    bool isBorderOpenIn(int step) const
    {
        return board.rules().isBorderOpenAt(board.time() + GameTime{step - 1} * board.nextStepMs());
    }
};

} // namespace coil
