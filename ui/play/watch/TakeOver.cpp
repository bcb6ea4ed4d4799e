#include "ui/play/watch/TakeOver.h"

namespace coil {

bool canTakeOver(const Board& board)
{
    return !board.isOver() && board.snake(0).isAlive();
}

GameSetup practiceFrom(const Replay& replay, std::int64_t step)
{
    GameSetup setup{
        .course = replay.course, .seed = replay.seed, .seats = replay.seats, .takesChoices = false};
    setup.opening.assign(replay.turns.begin(), replay.turns.begin() + step);
    setup.seats.front() = Seat();
    for (Seat& seat : setup.seats) {
        if (seat.kind == Seat::Kind::Person)
            seat.kind = Seat::Kind::Assisted;
    }
    return setup;
}

} // namespace coil
