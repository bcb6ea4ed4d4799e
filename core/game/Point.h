#pragma once

#include "core/game/Direction.h"

namespace coil {

/// A cell's number in reading order: y × width + x.
using Cell = std::int32_t;
inline constexpr Cell noCell = -1;

/// A cell's coordinates, from (0, 0) at the top left.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr Point offsetOf(Direction direction)
{
    constexpr std::array<Point, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets[indexOf(direction)];
}

} // namespace coil
