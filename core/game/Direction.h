#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace coil {

/// Clockwise, so that turning is arithmetic.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down,
                                          Direction::Left};

constexpr int indexOf(Direction direction)
{
    return static_cast<int>(direction);
}

constexpr Direction turnedClockwise(Direction direction, int quarters = 1)
{
    return static_cast<Direction>((indexOf(direction) + quarters) & 3);
}

constexpr Direction opposite(Direction direction)
{
    return turnedClockwise(direction, 2);
}

constexpr char letterOf(Direction direction)
{
    return "URDL"[indexOf(direction)];
}

constexpr std::optional<Direction> directionOfLetter(char letter)
{
    for (const Direction direction : allDirections) {
        if (letterOf(direction) == letter)
            return direction;
    }
    return std::nullopt;
}

} // namespace coil
