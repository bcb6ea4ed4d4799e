#include "core/game/extras/Extras.h"

namespace coil {
namespace {

void removeStaleItems(Board& board)
{
    for (auto index = board.items().size(); index-- > 0;) {
        const Item& item = board.items()[index];
        if (item.kind != Item::Kind::Crack && item.until <= board.time())
            board.removeItem(item.cell);
    }
}

} // namespace

Extras::Extras(const Rules& rules, Seed seed)
    : m_bonuses(seed, Item::Kind::Bonus, rules.bonusEvery)
    , m_shrinkers(seed, Item::Kind::Shrink, rules.shrinkEvery)
    , m_poison(seed)
    , m_walls(seed)
{
}

void Extras::serve(Board& board)
{
    removeStaleItems(board);
    m_bonuses.serve(board);
    m_shrinkers.serve(board);
    m_poison.serve(board);
    m_walls.announce(board);
}

} // namespace coil
