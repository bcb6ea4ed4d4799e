#include "core/autopilot/AutopilotGame.h"

#include "core/autopilot/Autopilot.h"

namespace coil {

Replay playAutopilotGame(const CoursePtr& course, Seed seed, std::int64_t maxSteps,
                         const std::function<bool()>& isCancelled)
{
    Replay replay{.course = course, .seed = seed, .seats = {{Seat::Kind::Computer, {}}}};
    Game game = replay.start();
    const Board& board = game.board();
    Autopilot pilot;
    while (!board.isOver() && board.steps() < maxSteps && !(isCancelled && isCancelled())) {
        replay.turns.emplace_back(pilot.nextTurn(board, 0));
        game.step(replay.turns.back());
    }
    replay.result = GameResult::of(board);
    return replay;
}

} // namespace coil
