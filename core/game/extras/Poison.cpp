#include "core/game/extras/Poison.h"

#include "core/game/extras/Surroundings.h"

namespace coil {
namespace {

bool suitsPoison(const Board& board, Cell cell)
{
    return canBePassed(board, cell) && !isInFrontOfHead(board, cell);
}

} // namespace

Poison::Poison(Seed seed)
    : m_placer(seed, Item::Kind::Poison)
{
}

void Poison::serve(Board& board)
{
    const Rules& rules = board.rules();
    auto count = std::count_if(board.items().begin(), board.items().end(),
                               [](const Item& item) { return item.kind == Item::Kind::Poison; });
    for (; count < rules.poisonFood; ++count) {
        // Lifetimes differ, or all the poison would move at once.
        const int lifetime = rules.itemTimeMs + m_placer.below(2 * rules.itemTimeMs);
        if (!m_placer.place(board, lifetime, suitsPoison))
            return;
    }
}

} // namespace coil
