#pragma once

#include "ui/play/PlayText.h"

namespace coil {

/// A seat as the stage shows it.
struct Player {
    QString name;
    bool isPerson = true;
    QString keys; ///< Empty unless somebody steers with them now.
};

inline QList<Player> seatedPlayers(const std::vector<Seat>& seats)
{
    QList<Player> players;
    for (int seat = 0; seat < std::ssize(seats); ++seat)
        players.append({seatTitle(seats, seat), seats[seat].kind != Seat::Kind::Computer});
    return players;
}

} // namespace coil
