#pragma once

#include "core/game/Replay.h"
#include "ui/board/CaptionLayer.h"

namespace coil {

class SteeringKeys;

/// The most characters that a player can give their name.
inline constexpr int longestTypedName = 24;

/// How a finished game ended, in a headline and a tone.
Caption endingOf(const Board& board, const std::vector<Seat>& seats);

/// A seat's name, or one made from its number.
QString seatTitle(const std::vector<Seat>& seats, int seat);

/// The keys of one of several people, such as "WASD". One alone has two sets.
QString keysOfPerson(const SteeringKeys& keys, int person, int people);

} // namespace coil
