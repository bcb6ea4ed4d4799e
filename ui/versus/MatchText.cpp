#include "ui/versus/MatchText.h"

#include "core/formats/GameText.h"
#include "core/formats/Tr.h"
#include "ui/play/PlayText.h"
#include "ui/versus/Match.h"

namespace coil {
namespace {

QString howItWasDecided(const Board& board)
{
    const int goal = board.rules().goal;
    const bool isEaten = goal != Rules::fillGoal
                         && std::any_of(board.snakes().begin(), board.snakes().end(),
                                        [goal](const Snake& snake) { return snake.eaten >= goal; });
    if (board.winner())
        return isEaten ? Tr::tr("First to eat %L1").arg(goal) : Tr::tr("The last one alive");
    return isEaten ? Tr::tr("A dead heat") : Tr::tr("The last snakes crashed together");
}

} // namespace

Caption roundOpening(const Match& match)
{
    const QString headline = match.isAtMatchPoint() && match.roundsPlayed() > 0
                                 ? Tr::tr("Round %L1: match point")
                                 : Tr::tr("Round %L1");
    return {headline.arg(match.roundsPlayed() + 1), Tr::tr("Press a direction key to start"),
            Tone::Good};
}

Caption roundEnding(const Match& match, const Board& board, const std::vector<Seat>& seats,
                    const QString& goOnKey)
{
    const QString detail =
        (match.isOver() ? Tr::tr("%1 · %2 for a rematch") : Tr::tr("%1 · %2 for the next round"))
            .arg(howItWasDecided(board), goOnKey);
    if (!board.winner())
        return {outcomeText(GameResult::of(board)), detail, Tone::Info};
    const QString name = seatTitle(seats, *board.winner());
    if (match.isOver())
        return {Tr::tr("%1 wins the match!").arg(name), detail, Tone::Gold};
    return {Tr::tr("%1 wins the round").arg(name), detail};
}

} // namespace coil
