#pragma once

#include "core/game/Replay.h"
#include "tests/support/Levels.h"

namespace coil::test {

/// Plays until the game ends or has taken `steps` steps; `steer(board)` gives each step's turns.
template <typename Steer>
Replay record(CoursePtr course, Seed seed, std::vector<Seat> seats, std::int64_t steps, Steer steer)
{
    Replay replay{std::move(course), seed, std::move(seats)};
    Game game = replay.start();
    while (!game.board().isOver() && game.board().steps() < steps) {
        replay.turns.emplace_back(steer(game.board()));
        game.step(replay.turns.back());
    }
    replay.result = GameResult::of(game.board());
    return replay;
}

/// A solo game with a letter a step.
inline Replay recordMoves(const QString& level, const QByteArray& moves,
                          Seat seat = {.name = "Ada"})
{
    return record(courseOf(level), 1, {std::move(seat)}, moves.size(),
                  [&](const Board& board) { return *directionOfLetter(moves.at(board.steps())); });
}

/// A solo game round and round an empty board.
inline Replay recordCycle(const Level& level, std::int64_t steps, Seat seat = {.name = "Ada"})
{
    return record(makeCourse(level), 7, {std::move(seat)}, steps, cycleMove);
}

inline bool isSameReplay(const Replay& a, const Replay& b)
{
    return a.course->level == b.course->level && a.seed == b.seed && a.seats == b.seats
           && a.turns == b.turns && a.result == b.result && a.daily == b.daily;
}

} // namespace coil::test
