#pragma once

#include <algorithm>
#include <cstdint>

namespace coil {

/// Milliseconds of game time: the sum of the steps taken. No rule reads a clock.
using GameTime = std::int64_t;

enum class Border : std::uint8_t { Solid, Open, Timed };
enum class Tail : std::uint8_t { Passable, Solid };

/// A level's settings. The defaults are part of the file format and never change.
struct Rules {
    static constexpr int fillGoal = 0;

    Border border = Border::Solid;
    int borderPeriodMs = 10'000;
    int stepMs = 140;
    int speedupMs = 0;
    int length = 3;
    int growth = 1;
    int points = 10;
    int food = 1;
    int foodPeriodMs = 0;
    Tail tail = Tail::Passable;
    int goal = fillGoal;
    int bonusEvery = 0; ///< Counts foods, as does the next; 0 is never.
    int shrinkEvery = 0;
    int shrinkBy = 3;
    int poisonFood = 0;
    int itemTimeMs = 6'000;
    int risingWalls = 0; ///< For each food.
    bool isPeaceful = false;

    constexpr bool hasObstacles() const { return poisonFood > 0 || risingWalls > 0; }
    constexpr bool hasItems() const { return bonusEvery > 0 || shrinkEvery > 0 || hasObstacles(); }

    /// Whether a step that begins at `time` may cross the edge.
    constexpr bool isBorderOpenAt(GameTime time) const
    {
        return border == Border::Timed ? time / borderPeriodMs % 2 == 1 : border == Border::Open;
    }

    /// Game time until a timed border next opens or closes.
    constexpr int borderChangesIn(GameTime time) const
    {
        return borderPeriodMs - static_cast<int>(time % borderPeriodMs);
    }

    /// The length of a step once the snakes have eaten this many foods between them.
    constexpr int stepMsAfter(std::int64_t foodsEaten) const
    {
        constexpr int fastestSpeedupMs = 40;
        return static_cast<int>(std::max<std::int64_t>(stepMs - speedupMs * foodsEaten,
                                                       std::min(stepMs, fastestSpeedupMs)));
    }

    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace coil
