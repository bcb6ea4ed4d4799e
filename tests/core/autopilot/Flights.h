#pragma once

#include "core/autopilot/Autopilot.h"
#include "core/game/Game.h"

namespace coil::test {

struct Flight {
    Board board;                              ///< At the end.
    std::optional<std::int64_t> certainSince; ///< The first step before which a win was promised.
    bool tookPromiseBack = false;
    int jumps = 0; ///< Moves through the border or a portal.

    bool isWon() const { return board.outcome() == Outcome::Won; }
};

/// Lets a new autopilot play on from wherever the game stands.
inline Flight fly(Game game, std::int64_t maxSteps = 500'000)
{
    const Board& board = game.board();
    Flight flight{board};
    Autopilot pilot;
    while (!board.isOver() && board.steps() < maxSteps) {
        const Direction turn = pilot.nextTurn(board, 0);
        if (flight.certainSince)
            flight.tookPromiseBack = flight.tookPromiseBack || !pilot.isWinCertain();
        else if (pilot.isWinCertain())
            flight.certainSince = board.steps();
        game.step(turn);
        flight.jumps += board.snake(0).body.front().jumped ? 1 : 0;
    }
    flight.board = board;
    return flight;
}

} // namespace coil::test
