#pragma once

#include "core/game/Board.h"

namespace coil {

/// Whoever steers a snake: a person's keys, a pilot or a recording.
class TurnSource {
public:
    virtual ~TurnSource() = default;

    /// The direction for the next step; the snake's own heading to go straight on. Called once
    /// a step for each living snake.
    virtual Direction nextTurn(const Board& board, int seat) = 0;

    /// False while the source has no answer yet. A live game then waits instead of blocking.
    virtual bool isReady(const Board& /*board*/, int /*seat*/) { return true; }
};

} // namespace coil
