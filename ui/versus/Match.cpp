#include "ui/versus/Match.h"

#include "core/formats/LevelFile.h"
#include "ui/play/SteeringKeys.h"

#include <QSettings>

namespace coil {
namespace {

constexpr const char* winnersSetting = "versus/winners";

} // namespace

Match::Match(MatchPlan plan, CoursePtr arena)
    : m_plan(std::move(plan))
    , m_seating(std::move(arena), m_plan.snakes())
{
}

Match Match::around(const Replay& round)
{
    MatchPlan plan = MatchPlan::remembered();
    const auto firstRival =
        std::find_if(round.seats.begin() + 1, round.seats.end(),
                     [](const Seat& seat) { return seat.kind == Seat::Kind::Computer; });
    const qsizetype people =
        std::min<qsizetype>(firstRival - round.seats.begin(), SteeringKeys::setCount);
    const qsizetype rivals = std::ssize(round.seats) - people;
    if (people != plan.people.size() || rivals != plan.rivals.size()) {
        plan.people.resize(people);
        plan.rivals.resize(rivals);
        return {plan, round.course};
    }

    const Result<CoursePtr> level = loadCourse(plan.arenaPath);
    const CoursePtr arena = level ? arenaFor(*level, plan.snakes()) : nullptr;
    Match match(plan, arena ? arena : round.course);
    for (const QString& winner : QSettings().value(winnersSetting).toStringList())
        match.m_winners << winner.toInt();
    return match;
}

void Match::remember() const
{
    m_plan.remember();
    QStringList winners;
    for (const int winner : isOver() ? QList<int>() : m_winners)
        winners << QString::number(winner);
    QSettings().setValue(winnersSetting, winners);
}

bool Match::isAtMatchPoint() const
{
    return mostWins() == m_plan.roundsToWin - 1;
}

bool Match::isOver() const
{
    return mostWins() >= m_plan.roundsToWin;
}

GameSetup Match::nextRound() const
{
    return {.course = m_seating.courseFor(isOver() ? 0 : roundsPlayed()),
            .seats = m_plan.seats(),
            .makeRival = m_plan.rivalMaker()};
}

int Match::mostWins() const
{
    int most = 0;
    for (int seat = 0; seat < m_plan.snakes(); ++seat)
        most = std::max(most, winsOf(seat));
    return most;
}

} // namespace coil
