#pragma once

#include "core/game/Point.h"

#include <vector>

namespace coil {

/// A number for each cell that a search has met. Clearing costs only as much as the search did.
class CellMarks {
public:
    /// Sets every cell of a board of this size to 0.
    void clear(int cellCount)
    {
        for (const Cell cell : m_marked)
            m_marks[cell] = 0;
        m_marked.clear();
        m_marks.resize(cellCount);
    }

    int operator[](Cell cell) const { return m_marks[cell]; }

    void set(Cell cell, int mark)
    {
        if (m_marks[cell] == 0)
            m_marked.push_back(cell);
        m_marks[cell] = mark;
    }

private:
    std::vector<int> m_marks;
    std::vector<Cell> m_marked;
};

} // namespace coil
