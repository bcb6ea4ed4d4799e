#pragma once

#include "core/game/Topology.h"

#include <deque>

namespace coil {

struct Segment {
    Cell cell = noCell;
    /// The way the head entered the cell. Coordinates cannot tell it across a portal, or on a
    /// board two cells wide.
    Direction heading = Direction::Right;
    bool jumped = false; ///< Entered through the border or a portal.
    bool fed = false;    ///< The snake ate here.

    friend bool operator==(const Segment&, const Segment&) = default;
};

struct Snake {
    std::deque<Segment> body; ///< From the head to the tail.
    int growth = 0;           ///< Steps for which the tail will stay where it is.
    int eaten = 0;
    std::int64_t score = 0;
    std::int64_t moves = 0;
    Crash crash = Crash::None;
    Direction crashHeading = Direction::Right; ///< The way that the fatal move went.

    bool isAlive() const { return crash == Crash::None; }
    int length() const { return static_cast<int>(body.size()); }
    Cell head() const { return body.front().cell; }
    Cell tail() const { return body.back().cell; }
    Direction heading() const { return isAlive() ? body.front().heading : crashHeading; }

    friend bool operator==(const Snake&, const Snake&) = default;
};

} // namespace coil
