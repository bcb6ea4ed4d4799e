#pragma once

#include "core/game/extras/Placer.h"

namespace coil {

/// Serves a bonus, or a shrinking food, after every so many foods. Waiting earns none, so a score
/// cannot be farmed.
class Treats {
public:
    /// With `every` at 0 it serves nothing.
    Treats(Seed seed, Item::Kind kind, int every);

    void serve(Board& board);

private:
    Placer m_placer;
    int m_every;
    std::int64_t m_served = 0;
};

} // namespace coil
