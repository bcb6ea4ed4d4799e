#pragma once

#include "core/game/Board.h"
#include "core/game/Seed.h"

#include <random>

namespace coil {

/// The chance of one kind of item. Each has a generator of its own, so that no rule draws a number
/// that was meant for food or for another rule.
class Placer {
public:
    using Test = bool (*)(const Board&, Cell);

    Placer(Seed seed, Item::Kind kind);

    int below(int limit) { return static_cast<int>(m_random() % static_cast<unsigned>(limit)); }

    /// Lays an item on a free cell that `suits`. False if the board is crowded or a few tries
    /// find no such cell: a step must not search the whole board.
    bool place(Board& board, GameTime lifetime, Test suits = nullptr);

private:
    std::minstd_rand m_random;
    Item::Kind m_kind;
};

} // namespace coil
