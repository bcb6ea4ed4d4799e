#pragma once

#include "core/game/Level.h"

namespace coil {

/// What to generate. One recipe gives one level, on every machine.
struct Recipe {
    enum class Style : std::uint8_t { Maze, Rooms, Blocks };
    enum class Density : std::uint8_t { Sparse, Medium, Dense };

    Style style = Style::Maze;
    int width = 40;
    int height = 30;
    std::uint64_t seed = 0;
    Density density = Density::Medium;
};

/// A nameless level that is playable and draws no warning, at any size that a map may have. No
/// passage is less than two cells wide. It has one start and a numeric goal.
Level generateLevel(const Recipe& recipe);

} // namespace coil
