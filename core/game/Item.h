#pragma once

#include "core/game/Point.h"
#include "core/game/Rules.h"

namespace coil {

/// Something other than food that lies in a cell for a while.
struct Item {
    enum class Kind : std::uint8_t {
        Bonus,
        Shrink,
        Poison,
        Crack, ///< Announces a wall.
    };

    Cell cell = noCell;
    Kind kind = Kind::Bonus;
    GameTime since = 0;
    GameTime until = 0; ///< When it goes or, for a crack, the earliest that its wall rises.

    /// A bonus's score: five foods' worth when new, falling evenly to one.
    constexpr std::int64_t worthAt(GameTime time, int points) const
    {
        return points + 4 * std::max<GameTime>(0, until - time) * points / (until - since);
    }

    friend bool operator==(const Item&, const Item&) = default;
};

} // namespace coil
