#pragma once

#include "core/game/Direction.h"

namespace coil {

/// The direction that each seat asks for in one step, packed so that a long replay stays small.
class Turns {
public:
    constexpr Turns() = default;
    /// For a game with one snake.
    constexpr explicit Turns(Direction first) { set(0, first); }

    constexpr Direction operator[](int seat) const
    {
        return static_cast<Direction>((m_bits >> (2 * seat)) & 3);
    }

    constexpr void set(int seat, Direction direction)
    {
        m_bits = static_cast<std::uint16_t>((m_bits & ~(3 << (2 * seat)))
                                            | (indexOf(direction) << (2 * seat)));
    }

    friend constexpr bool operator==(Turns, Turns) = default;

private:
    std::uint16_t m_bits = 0;
};

} // namespace coil
