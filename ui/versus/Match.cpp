#include "ui/versus/Match.h"

#include "core/formats/LevelFile.h"

#include <QSettings>

namespace coil {
namespace {

constexpr const char* winnersSetting = "versus/winners";
constexpr const char* roundSeedSetting = "versus/roundSeed";

/// Null if the level has gone, or no longer has room.
CoursePtr arenaOf(const MatchPlan& plan)
{
    const Result<CoursePtr> level = loadCourse(plan.arenaPath);
    return level ? arenaFor(*level, plan.snakes()) : nullptr;
}

} // namespace

Match::Match(MatchPlan plan, CoursePtr arena)
    : m_plan(std::move(plan))
    , m_seating(std::move(arena), m_plan.snakes())
{
}

Match Match::around(const Replay& round)
{
    const MatchPlan remembered = MatchPlan::remembered();
    if (QSettings().value(roundSeedSetting).toString() == QString::number(round.seed)
        && remembered.snakes() == std::ssize(round.seats)) {
        const CoursePtr arena = arenaOf(remembered);
        return rememberedIn(arena ? arena : round.course);
    }
    MatchPlan plan = MatchPlan::forSeats(round.seats);
    plan.roundsToWin = remembered.roundsToWin;
    return {plan, round.course};
}

std::optional<Match> Match::unfinished()
{
    if (QSettings().value(winnersSetting).toStringList().isEmpty())
        return std::nullopt;
    const CoursePtr arena = arenaOf(MatchPlan::remembered());
    return arena ? std::optional(rememberedIn(arena)) : std::nullopt;
}

Match Match::rememberedIn(CoursePtr arena)
{
    Match match(MatchPlan::remembered(), std::move(arena));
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
    QSettings settings;
    settings.setValue(winnersSetting, winners);
    settings.setValue(roundSeedSetting, QString::number(m_roundSeed));
}

void Match::beginRound(Seed seed)
{
    if (isOver())
        beginAgain();
    m_roundSeed = seed;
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
            .makeRival = rivalsLike(m_plan.seats()),
            .isRound = true};
}

int Match::mostWins() const
{
    int most = 0;
    for (int seat = 0; seat < m_plan.snakes(); ++seat)
        most = std::max(most, winsOf(seat));
    return most;
}

} // namespace coil
