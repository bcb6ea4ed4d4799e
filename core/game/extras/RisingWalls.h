#pragma once

#include "core/game/extras/Placer.h"

namespace coil {

/// Cracks the floor after each meal, and later raises a wall from each crack that no snake has
/// run over.
class RisingWalls {
public:
    static constexpr int warningSteps = 12;

    explicit RisingWalls(Seed seed);

    void announce(Board& board);
    /// True if a wall rose.
    static bool raiseDue(Board& board);

private:
    Placer m_placer;
    std::int64_t m_announced = 0;
};

} // namespace coil
