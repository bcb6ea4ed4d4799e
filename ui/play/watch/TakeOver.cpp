#include "ui/play/watch/TakeOver.h"

namespace coil {

bool canTakeOver(const Board& board)
{
    return !board.isOver() && board.snake(0).isAlive();
}

GameSetup practiceFrom(PlayedReplay moment)
{
    const Replay& replay = moment.replay;
    GameSetup setup{
        .course = replay.course, .seed = replay.seed, .seats = replay.seats, .takesChoices = false};
    setup.seats.front() = Seat();
    for (Seat& seat : setup.seats) {
        if (seat.kind == Seat::Kind::Person)
            seat.kind = Seat::Kind::Assisted;
    }
    setup.opening = std::make_shared<const PlayedReplay>(std::move(moment));
    return setup;
}

} // namespace coil
