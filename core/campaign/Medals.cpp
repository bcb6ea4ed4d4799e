#include "core/campaign/Medals.h"

#include "core/formats/Tr.h"

#include <QTime>

namespace coil {
namespace {

constexpr int silverPercent = 150;
constexpr int goldPercent = 115;
/// Gold asks for this many foods' worth from each star, of the five that a new one is worth.
constexpr int foodsPerStar = 2;

GameTime easedTime(int pilotSeconds, int percent)
{
    constexpr GameTime roundMs = 5000;
    return (GameTime{pilotSeconds} * 10 * percent + roundMs - 1) / roundMs * roundMs;
}

QString parTimeText(GameTime time)
{
    return QTime::fromMSecsSinceStartOfDay(static_cast<int>(time)).toString("m:ss");
}

} // namespace

Pars Pars::of(const Rules& rules, int pilotSeconds)
{
    // The last food ends the game before its star can appear.
    const int stars = rules.bonusEvery > 0 ? (rules.goal - 1) / rules.bonusEvery : 0;
    // Fetching a star is as long a trip as fetching a food.
    const int starPercent = 100 * stars / rules.goal;
    return {easedTime(pilotSeconds, silverPercent + starPercent),
            easedTime(pilotSeconds, goldPercent + starPercent),
            stars > 0 ? std::int64_t{rules.points} * (rules.goal + foodsPerStar * stars) : 0};
}

Medal Pars::medalFor(const GameResult& result) const
{
    if (result.outcome != Outcome::Won)
        return Medal::None;
    if (result.time <= goldTime && result.score >= goldScore)
        return Medal::Gold;
    return result.time <= silverTime ? Medal::Silver : Medal::Bronze;
}

QString Pars::shortText(Medal medal) const
{
    if (medal == Medal::Bronze)
        return Tr::tr("Win", "what earns a bronze medal");
    const QString time = parTimeText(medal == Medal::Gold ? goldTime : silverTime);
    return medal == Medal::Gold && goldScore > 0 ? Tr::tr("%1 · score %L2").arg(time).arg(goldScore)
                                                 : time;
}

QString Pars::text(Medal medal) const
{
    if (medal == Medal::Bronze)
        return Tr::tr("Bronze: win");
    if (medal == Medal::Silver)
        return Tr::tr("Silver: win within %1").arg(parTimeText(silverTime));
    if (goldScore == 0)
        return Tr::tr("Gold: win within %1").arg(parTimeText(goldTime));
    return Tr::tr("Gold: win within %1 with a score of %L2")
        .arg(parTimeText(goldTime))
        .arg(goldScore);
}

QString medalText(Medal medal)
{
    switch (medal) {
    case Medal::Bronze:
        return Tr::tr("Bronze medal");
    case Medal::Silver:
        return Tr::tr("Silver medal");
    case Medal::Gold:
        return Tr::tr("Gold medal");
    case Medal::None:
        break;
    }
    return Tr::tr("No medal yet");
}

} // namespace coil
