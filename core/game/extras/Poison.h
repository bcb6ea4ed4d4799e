#pragma once

#include "core/game/extras/Placer.h"

namespace coil {

/// Keeps the board topped up with poison, out of every head's way and never across a passage.
class Poison {
public:
    explicit Poison(Seed seed);

    void serve(Board& board);

private:
    Placer m_placer;
};

} // namespace coil
