#include "core/game/extras/RisingWalls.h"

#include "core/game/extras/Surroundings.h"

namespace coil {
namespace {

bool suitsWall(const Board& board, Cell cell)
{
    return standsClear(board, cell) && !isInFrontOfHead(board, cell);
}

} // namespace

RisingWalls::RisingWalls(Seed seed)
    : m_placer(seed, Item::Kind::Crack)
{
}

void RisingWalls::announce(Board& board)
{
    for (; m_announced < board.eatenByAll() * board.rules().risingWalls; ++m_announced)
        m_placer.place(board, GameTime{warningSteps} * board.nextStepMs(), suitsWall);
}

bool RisingWalls::raiseDue(Board& board)
{
    const std::size_t before = board.risenWalls().size();
    // Backwards, because items leave the list on the way.
    for (auto index = board.items().size(); index-- > 0;) {
        const Item item = board.items()[index];
        if (item.kind != Item::Kind::Crack || item.until > board.time())
            continue;
        if (board.isCrowded())
            board.removeItem(item.cell);
        else if (!isInFrontOfHead(board, item.cell))
            board.raiseWall(item.cell);
    }
    return board.risenWalls().size() > before;
}

} // namespace coil
