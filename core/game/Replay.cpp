#include "core/game/Replay.h"

namespace coil {

GameResult GameResult::of(const Board& board)
{
    return {.outcome = board.outcome(),
            .winner = board.winner(),
            .steps = board.steps(),
            .length = board.snake(0).length(),
            .score = board.snake(0).score,
            .time = board.time()};
}

void Replay::playOn(Game& game, std::int64_t steps) const
{
    const std::int64_t last = std::min<std::int64_t>(steps, std::ssize(turns));
    while (game.board().steps() < last && !game.board().isOver())
        game.step(turns[game.board().steps()]);
}

} // namespace coil
