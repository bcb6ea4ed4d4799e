#pragma once

#include "core/game/Point.h"

#include <vector>

namespace coil {

/// A set of cells that changes in constant time and finds its nth member without visiting the
/// others, so that placing food stays quick on the largest board.
class CellSet {
public:
    explicit CellSet(int cellCount);

    int size() const { return m_size; }
    bool contains(Cell cell) const { return (m_words[wordOf(cell)] & bitOf(cell)) != 0; }

    void set(Cell cell, bool isMember)
    {
        if (contains(cell) == isMember)
            return;
        const int change = isMember ? 1 : -1;
        m_words[wordOf(cell)] ^= bitOf(cell);
        m_blockSizes[wordOf(cell) / wordsPerBlock] += change;
        m_size += change;
    }

    /// In reading order, from 0.
    Cell nth(int rank) const;

private:
    static constexpr unsigned cellsPerWord = 64;
    static constexpr unsigned wordsPerBlock = 64;

    static unsigned wordOf(Cell cell) { return static_cast<unsigned>(cell) / cellsPerWord; }
    static std::uint64_t bitOf(Cell cell)
    {
        return std::uint64_t{1} << (static_cast<unsigned>(cell) % cellsPerWord);
    }

    std::vector<std::uint64_t> m_words;
    std::vector<int> m_blockSizes;
    int m_size = 0;
};

} // namespace coil
