#include "core/game/extras/Treats.h"

namespace coil {

Treats::Treats(Seed seed, Item::Kind kind, int every)
    : m_placer(seed, kind)
    , m_every(every)
{
}

void Treats::serve(Board& board)
{
    for (; m_every > 0 && m_served < board.eatenByAll() / m_every; ++m_served)
        m_placer.place(board, board.rules().itemTimeMs);
}

} // namespace coil
