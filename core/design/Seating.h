#pragma once

#include "core/game/Course.h"

namespace coil {

/// Any playable level as an arena for this many snakes. Starts that it lacks are put where there
/// is a clear run, far from the others, and a board that was to be filled gets a goal that a
/// round can reach. Null if there is no room.
CoursePtr arenaFor(CoursePtr course, int snakes);

/// Chooses each round's starts, where an arena has more of them than there are snakes. If no
/// choice gives all the same ground, the better places go round.
class Seating {
public:
    /// The arena must have the starts.
    Seating(CoursePtr arena, int snakes);

    /// The arena with only the starts of that round, which counts from 0.
    CoursePtr courseFor(int round) const;
    /// By seat, the cells that a snake can reach before any other in that round.
    const std::vector<int>& groundIn(int round) const { return choiceFor(round).ground; }

private:
    struct Choice {
        std::vector<int> starts; ///< Their numbers, by seat.
        std::vector<int> ground;
        int closest = 0; ///< The moves between the two nearest starts.
    };

    const Choice& choiceFor(int round) const;

    CoursePtr m_arena;
    std::vector<Choice> m_choices; ///< The most widely spread first.
};

} // namespace coil
