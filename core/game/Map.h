#pragma once

#include "core/game/Point.h"
#include "core/game/Tile.h"

#include <vector>

namespace coil {

/// A level's rectangle of tiles.
class Map {
public:
    static constexpr int minSide = 2;
    static constexpr int maxSide = 512;

    Map() = default;
    Map(int width, int height, Tile fill = Tile::floor());

    int width() const { return m_width; }
    int height() const { return m_height; }
    int cellCount() const { return m_width * m_height; }

    bool contains(Point point) const
    {
        return point.x >= 0 && point.y >= 0 && point.x < m_width && point.y < m_height;
    }
    Cell cellAt(Point point) const { return point.y * m_width + point.x; }
    Point pointOf(Cell cell) const { return {cell % m_width, cell / m_width}; }

    Tile operator[](Cell cell) const { return m_tiles[cell]; }
    Tile operator[](Point point) const { return m_tiles[cellAt(point)]; }
    void set(Cell cell, Tile tile) { m_tiles[cell] = tile; }
    void set(Point point, Tile tile) { set(cellAt(point), tile); }

    /// The cells whose tile passes a test such as `&Tile::isStart`, in reading order.
    std::vector<Cell> cellsWhere(bool (Tile::*test)() const) const;

    friend bool operator==(const Map&, const Map&) = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<Tile> m_tiles;
};

} // namespace coil
