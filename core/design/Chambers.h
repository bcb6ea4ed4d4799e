#pragma once

#include "core/design/Dice.h"
#include "core/game/Map.h"

namespace coil {

/// How to cut a board into a grid of chambers, and how to join them again.
struct ChamberPlan {
    int side = 3;        ///< A chamber's least width and height, before `jitter`.
    int jitter = 0;      ///< How far a dividing line may stray from its even place.
    int loopPercent = 0; ///< The chance that a wall is opened though nothing needs it.
    int doorPercent = 0; ///< The chance that an opening is a door and not the whole wall.
};

/// Chambers that are all joined, each to at least two others where it has that many neighbours.
Map buildChambers(int width, int height, const ChamberPlan& plan, Dice& dice);

} // namespace coil
