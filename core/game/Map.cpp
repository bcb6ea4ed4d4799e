#include "core/game/Map.h"

namespace coil {

Map::Map(int width, int height, Tile fill)
    : m_width(width)
    , m_height(height)
    , m_tiles(cellCount(), fill)
{
}

std::vector<Cell> Map::cellsWhere(bool (Tile::*test)() const) const
{
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        if ((m_tiles[cell].*test)())
            cells.push_back(cell);
    }
    return cells;
}

} // namespace coil
