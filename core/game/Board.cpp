#include "core/game/Board.h"

namespace coil {
namespace {

template <typename Thing>
auto firstFrom(std::vector<Thing>& things, Cell cell)
{
    return std::partition_point(things.begin(), things.end(),
                                [cell](const Thing& thing) { return thing.cell < cell; });
}

} // namespace

Board::Board(CoursePtr course, int seats)
    : m_course(std::move(course))
    , m_snakes(seats)
    , m_contents(map().cellCount())
    , m_freeCells(map().cellCount())
{
    for (Cell cell = 0; cell < map().cellCount(); ++cell) {
        clear(cell);
        if (map()[cell].isFood())
            addFood(cell);
    }
    // Heads first, so that no body is laid over a later player's arrow.
    for (int seat = 0; seat < seats; ++seat)
        fill(topology().starts()[seat], seat);
    for (int seat = 0; seat < seats; ++seat)
        laySnake(seat);
}

void Board::laySnake(int seat)
{
    Snake& laid = m_snakes[seat];
    const Cell start = topology().starts()[seat];
    const Direction heading = map()[start].heading();
    laid.body.push_back({start, heading});
    while (laid.length() < rules().length) {
        const Move back = topology().move(laid.tail(), opposite(heading));
        if (!back.isPossible() || back.jumps() || m_contents[back.target] != holdsNothing)
            break;
        laid.body.push_back({back.target, heading});
        fill(back.target, seat);
    }
    laid.growth = rules().length - laid.length();
}

void Board::addFood(Cell cell)
{
    m_foods.insert(firstFrom(m_foods, cell), {cell, m_foodsAdded++});
    fill(cell, holdsFood);
}

void Board::removeFood(Cell cell)
{
    m_foods.erase(firstFrom(m_foods, cell));
}

void Board::addItem(const Item& item)
{
    constexpr std::array contentsByKind{holdsTreat, holdsTreat, holdsPoison, holdsCrack};
    m_items.insert(firstFrom(m_items, item.cell), item);
    fill(item.cell, contentsByKind[static_cast<int>(item.kind)]);
}

Item Board::removeItem(Cell cell)
{
    const auto found = firstFrom(m_items, cell);
    const Item item = *found;
    m_items.erase(found);
    clear(cell);
    return item;
}

void Board::raiseWall(Cell cell)
{
    removeItem(cell);
    m_risenWalls.push_back(cell);
    fill(cell, holdsWall);
}

} // namespace coil
