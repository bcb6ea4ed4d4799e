#pragma once

#include "core/game/Step.h"
#include "core/game/extras/Extras.h"

#include <random>

namespace coil {

/// A pure function of a course, a seed and the turns taken. A copy is a snapshot.
class Game {
public:
    /// The course must be playable and have a start for each seat.
    Game(CoursePtr course, Seed seed, int seats = 1);

    const Board& board() const { return m_board; }
    Seed seed() const { return m_seed; }

    /// The game must not be over.
    StepEvents step(Turns turns);
    StepEvents step(Direction turn) { return step(Turns(turn)); }

private:
    void serveFood(GameTime stepStart);
    bool addFoodIfWanted();

    Board m_board;
    Seed m_seed;
    std::mt19937_64 m_foodRandom;
    std::optional<Extras> m_extras;
};

} // namespace coil
