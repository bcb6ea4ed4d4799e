#include "core/game/extras/Placer.h"

namespace coil {

Placer::Placer(Seed seed, Item::Kind kind)
    : m_kind(kind)
{
    std::seed_seq words{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(seed >> 32),
                        static_cast<std::uint32_t>(kind)};
    m_random.seed(words);
}

bool Placer::place(Board& board, GameTime lifetime, Test suits)
{
    if (board.isCrowded())
        return false;
    constexpr int mostTries = 32;
    for (int tries = 0; tries < mostTries; ++tries) {
        const Cell cell = board.freeCells().nth(below(board.freeCells().size()));
        if (!suits || suits(board, cell)) {
            board.addItem({cell, m_kind, board.time(), board.time() + lifetime});
            return true;
        }
    }
    return false;
}

} // namespace coil
