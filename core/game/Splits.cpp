#include "core/game/Splits.h"

namespace coil {

std::optional<int> Splits::note(const Board& board)
{
    std::optional<int> reached;
    for (int split = 0; split <= finish; ++split) {
        const bool isReached =
            split == finish ? board.winner() == 0 : board.snake(0).eaten >= foods[split];
        if (isReached && !times[split]) {
            times[split] = board.time();
            reached = split;
        }
    }
    return reached;
}

Splits playForSplits(const Replay& replay, Game& game)
{
    Splits splits;
    for (const Turns turns : replay.turns) {
        if (game.board().isOver())
            break;
        if (game.step(turns).ate || game.board().isOver())
            splits.note(game.board());
    }
    return splits;
}

} // namespace coil
