#include "core/formats/GameText.h"

#include "core/formats/BuiltInLevels.h"
#include "core/formats/Tr.h"

#include <QLocale>
#include <QStringList>

namespace coil {
namespace {

QString goalSummary(int goal, int snakes)
{
    if (goal == Rules::fillGoal)
        return snakes > 1 ? Tr::tr("Be the last alive") : Tr::tr("Fill the board");
    return (snakes > 1 ? Tr::tr("Eat %L1 or be the last alive") : Tr::tr("Eat %L1")).arg(goal);
}

QString borderSummary(const Rules& rules)
{
    switch (rules.border) {
    case Border::Solid:
        return Tr::tr("solid wall");
    case Border::Open:
        return Tr::tr("open border");
    case Border::Timed:
        break;
    }
    return Tr::tr("wall every %L1 s").arg(rules.borderPeriodMs / 1000.0, 0, 'g', 7);
}

} // namespace

QString outcomeKeyword(const GameResult& result)
{
    if (result.isLost())
        return "lost";
    constexpr std::array keywords{"stopped", "won", "crashed", "draw"};
    return keywords[static_cast<int>(result.outcome)];
}

QString outcomeText(const GameResult& result)
{
    switch (result.outcome) {
    case Outcome::Won:
        return result.isLost() ? Tr::tr("Lost") : Tr::tr("Won");
    case Outcome::Crashed:
        return Tr::tr("Crashed");
    case Outcome::Draw:
        return Tr::tr("Draw");
    case Outcome::Unfinished:
        break;
    }
    return Tr::tr("Stopped");
}

QString crashText(Crash crash)
{
    switch (crash) {
    case Crash::Border:
        return Tr::tr("Hit the border");
    case Crash::Wall:
        return Tr::tr("Hit a wall");
    case Crash::Portal:
        return Tr::tr("Ran from one portal into another");
    case Crash::OwnBody:
        return Tr::tr("Bit itself");
    case Crash::OtherSnake:
        return Tr::tr("Hit another snake");
    case Crash::HeadOn:
        return Tr::tr("Met head on");
    case Crash::Poison:
        return Tr::tr("Ate poison");
    case Crash::None:
        break;
    }
    return {};
}

QString gameTimeText(GameTime time)
{
    const qint64 tenths = time / 100;
    const qint64 minutes = tenths / 600;
    const QString seconds = QString("%1%2%3")
                                .arg(tenths / 10 % 60, 2, 10, QChar('0'))
                                .arg(QLocale().decimalPoint())
                                .arg(tenths % 10);
    if (minutes < 60)
        return QString("%1:%2").arg(minutes).arg(seconds);
    return QString("%1:%2:%3").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0')).arg(seconds);
}

QString levelTitle(const Level& level)
{
    if (level.name.empty())
        return Tr::tr("Untitled");
    const QString lastWord = QString::fromStdString(level.name).section(' ', -1);
    if (level.name == dailyLevelName(QDate::fromString(lastWord, Qt::ISODate)))
        return Tr::tr("Daily challenge %1").arg(lastWord);
    return QCoreApplication::translate("Levels", level.name.c_str());
}

QString rulesSummary(const Rules& rules, int snakes)
{
    const QString goal = goalSummary(rules.goal, snakes);
    QStringList parts{Tr::tr("%1 · %2 · %3 ms").arg(goal, borderSummary(rules)).arg(rules.stepMs)};
    if (rules.bonusEvery > 0)
        parts << Tr::tr("bonus stars");
    if (rules.shrinkEvery > 0)
        parts << Tr::tr("shrinking food");
    if (rules.poisonFood > 0)
        parts << Tr::tr("poison");
    if (rules.risingWalls > 0)
        parts << Tr::tr("rising walls");
    if (rules.isPeaceful)
        parts << Tr::tr("peaceful");
    return parts.join(" · ");
}

} // namespace coil
