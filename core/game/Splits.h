#pragma once

#include "core/game/Replay.h"

namespace coil {

/// The game times at which the first seat had eaten 25, 50 and 100 foods, and had won.
struct Splits {
    static constexpr std::array foods{25, 50, 100};
    static constexpr int finish = foods.size();

    std::array<std::optional<GameTime>, finish + 1> times;

    /// To be called after each step. Returns the split that the step reached, if any.
    std::optional<int> note(const Board& board);

    friend bool operator==(const Splits&, const Splits&) = default;
};

/// Plays `game` from its start to the end of the replay.
Splits playForSplits(const Replay& replay, Game& game);

} // namespace coil
