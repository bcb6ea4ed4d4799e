#include "ui/play/PlayText.h"

#include "core/formats/GameText.h"
#include "core/formats/Tr.h"
#include "ui/play/SteeringKeys.h"

namespace coil {

Caption endingOf(const Board& board, const std::vector<Seat>& seats)
{
    if (board.outcome() == Outcome::Crashed)
        return {crashText(board.snake(0).crash), {}, Tone::Danger};
    if (board.outcome() == Outcome::Draw)
        return {outcomeText(GameResult::of(board)), {}, Tone::Info};
    if (board.seats() > 1)
        return {
            Tr::tr("%1 wins").arg(seatTitle(seats, board.winner().value_or(0))), {}, Tone::Gold};
    const bool isFull = board.snake(0).length() >= board.room();
    return {isFull ? Tr::tr("Board filled!") : Tr::tr("Level won!"), {}, Tone::Gold};
}

QString seatTitle(const std::vector<Seat>& seats, int seat)
{
    const std::string& name = seats[seat].name;
    if (!name.empty())
        return QString::fromStdString(name);
    const bool isPilot = seats.size() == 1 && seats[seat].kind == Seat::Kind::Computer;
    return isPilot ? Tr::tr("Autopilot") : Tr::tr("Player %1").arg(seat + 1);
}

QString keysOfPerson(const SteeringKeys& keys, int person, int people)
{
    return people == 1 ? Tr::tr("%1 or %2", "two sets of keys").arg(keys.nameOf(0), keys.nameOf(1))
                       : keys.nameOf(person);
}

} // namespace coil
