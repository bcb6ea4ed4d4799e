#pragma once

#include "core/autopilot/rivals/Rival.h"
#include "core/formats/Arenas.h"
#include "ui/play/GameSetup.h"

namespace coil {

using RivalMaker = decltype(GameSetup::makeRival);

/// Who plays a match, where and for how long.
struct MatchPlan {
    static constexpr int maxRoundsToWin = 9;

    QString arenaPath = arenaPaths().front();
    int roundsToWin = 3;
    /// Their names, which may be empty. People take the first seats.
    QStringList people{QString()};
    QList<Rival::Strength> rivals{Rival::Strength::Rookie};

    /// The last match's plan, brought within the limits.
    static MatchPlan remembered();
    /// The players of a round. It has no arena's path, since a round holds only the map.
    static MatchPlan forSeats(const std::vector<Seat>& seats);
    void remember() const;

    int snakes() const { return static_cast<int>(people.size() + rivals.size()); }
    std::vector<Seat> seats() const;
};

QString strengthName(Rival::Strength strength);

/// Rivals for the computer's seats of a game, as strong as they were.
RivalMaker rivalsLike(const std::vector<Seat>& seats);

} // namespace coil
