#pragma once

#include "core/game/Point.h"

#include <vector>

namespace coil {

/// Something wrong with a level, with its place. `describe()` in the formats words it.
struct Problem {
    enum class Kind : std::uint8_t {
        NoStart,
        TooManyStarts,
        UnpairedPortal,
        EmptyArena,
        FoodOutsideArena,
        StartCannotReachArena,
        TooLongForArena,
        BorderPeriodBelowStep,
        FoodPeriodBelowStep,
        // Warnings, which do not stop play.
        StartFacesWall,
        FloorOutsideArena,
        JoinedOnlyWhileOpen,
        ParityForbidsFill,
        RisingWallsMayForbidFill,
    };

    Kind kind;
    std::vector<Cell> cells; ///< Where on the map; empty if it is nowhere in particular.
    int figure = 0;          ///< The limit or count that the message quotes.

    friend bool operator==(const Problem&, const Problem&) = default;
};

} // namespace coil
