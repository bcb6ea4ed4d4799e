#pragma once

#include "core/game/Replay.h"
#include "core/game/Splits.h"

namespace coil {

/// A replay with what its turns lead to, so that nobody has to play them again.
struct PlayedReplay {
    /// Plays it through. The replay's own result is left as it is.
    explicit PlayedReplay(Replay toPlay)
        : replay(std::move(toPlay))
        , game(replay.start())
        , splits(playForSplits(replay, game))
    {
    }

    PlayedReplay(Replay played, Game atItsEnd, const Splits& reached)
        : replay(std::move(played))
        , game(std::move(atItsEnd))
        , splits(reached)
    {
    }

    Replay replay;
    Game game;
    Splits splits;
};

} // namespace coil
