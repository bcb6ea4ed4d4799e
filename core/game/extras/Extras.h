#pragma once

#include "core/game/extras/Poison.h"
#include "core/game/extras/RisingWalls.h"
#include "core/game/extras/Treats.h"

namespace coil {

/// The last stage of a step, after the food: items come and go.
class Extras {
public:
    Extras(const Rules& rules, Seed seed);

    void serve(Board& board);

private:
    Treats m_bonuses;
    Treats m_shrinkers;
    Poison m_poison;
    RisingWalls m_walls;
};

} // namespace coil
