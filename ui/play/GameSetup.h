#pragma once

#include "core/game/TurnSource.h"
#include "core/session/Timeline.h"

#include <functional>

namespace coil {

/// What to play, and what "again" then means.
struct GameSetup {
    CoursePtr course;
    /// With none, each game has a new one.
    std::optional<Seed> seed;
    /// A person's seat gets the next set of keys. With no name it gets the player's.
    std::vector<Seat> seats{Seat()};
    /// Makes whoever steers a computer's seat, anew for each game.
    std::function<std::unique_ptr<TurnSource>(int seat)> makeRival;
    /// Off, the player's choices of speed and border do not apply.
    bool takesChoices = true;
    /// Off for a trial, of which nothing is kept, and for which the game before it waits.
    bool isKept = true;
    /// As in Replay.
    std::string daily;
    /// Where each game begins, if not at the start. The course and the seed are then its own.
    std::shared_ptr<const PlayedReplay> opening;
    /// The run to race against.
    TimelinePtr ghost;
    /// Of a match, whose director keeps the score.
    bool isRound = false;
};

} // namespace coil
