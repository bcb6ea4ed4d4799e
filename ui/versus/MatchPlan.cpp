#include "ui/versus/MatchPlan.h"

#include "core/formats/Tr.h"
#include "ui/play/SteeringKeys.h"

#include <QRandomGenerator>
#include <QSettings>

namespace coil {
namespace {

constexpr const char* arenaSetting = "versus/arena";
constexpr const char* roundsSetting = "versus/roundsToWin";
constexpr const char* peopleSetting = "versus/people";
constexpr const char* rivalsSetting = "versus/rivals";

/// Only a replay from elsewhere can have a computer that is no rival among several snakes.
Rival::Strength strengthOf(const Seat& seat)
{
    return seat.strength.value_or(Rival::Strength::Hunter);
}

} // namespace

MatchPlan MatchPlan::remembered()
{
    const QSettings settings;
    MatchPlan plan{.people =
                       settings.value(peopleSetting).toStringList().mid(0, SteeringKeys::setCount),
                   .rivals = {}};
    plan.arenaPath = settings.value(arenaSetting, plan.arenaPath).toString();
    plan.roundsToWin =
        std::clamp(settings.value(roundsSetting, plan.roundsToWin).toInt(), 1, maxRoundsToWin);
    if (plan.people.isEmpty())
        plan.people = MatchPlan().people;
    for (const QString& number : settings.value(rivalsSetting).toStringList()) {
        if (number.toUInt() < Rival::strengths.size() && plan.snakes() < maxSnakes)
            plan.rivals << Rival::strengths[number.toUInt()];
    }
    if (plan.snakes() == 1)
        plan.rivals = MatchPlan().rivals;
    return plan;
}

MatchPlan MatchPlan::forSeats(const std::vector<Seat>& seats)
{
    MatchPlan plan{.arenaPath = {}, .people = {}, .rivals = {}};
    for (const Seat& seat : seats) {
        if (seat.kind == Seat::Kind::Computer)
            plan.rivals << strengthOf(seat);
        else
            plan.people << QString::fromStdString(seat.name);
    }
    return plan;
}

void MatchPlan::remember() const
{
    QStringList numbers;
    for (const Rival::Strength strength : rivals)
        numbers << QString::number(static_cast<int>(strength));
    QSettings settings;
    settings.setValue(arenaSetting, arenaPath);
    settings.setValue(roundsSetting, roundsToWin);
    settings.setValue(peopleSetting, people);
    settings.setValue(rivalsSetting, numbers);
}

std::vector<Seat> MatchPlan::seats() const
{
    std::vector<Seat> all;
    for (const QString& name : people)
        all.push_back({Seat::Kind::Person, name.toStdString()});
    for (int rival = 0; rival < rivals.size(); ++rival) {
        const Rival::Strength strength = rivals[rival];
        QString name = strengthName(strength);
        if (rivals.count(strength) > 1)
            name = Tr::tr("%1 %L2", "one of several rivals, as in Hunter 2")
                       .arg(name)
                       .arg(rivals.first(rival + 1).count(strength));
        all.push_back({Seat::Kind::Computer, name.toStdString(), strength});
    }
    return all;
}

QString strengthName(Rival::Strength strength)
{
    switch (strength) {
    case Rival::Strength::Rookie:
        return Tr::tr("Rookie");
    case Rival::Strength::Hunter:
        return Tr::tr("Hunter");
    case Rival::Strength::Veteran:
        break;
    }
    return Tr::tr("Veteran");
}

RivalMaker rivalsLike(const std::vector<Seat>& seats)
{
    return [seats](int seat) {
        return std::make_unique<Rival>(strengthOf(seats[seat]),
                                       QRandomGenerator::global()->generate());
    };
}

} // namespace coil
