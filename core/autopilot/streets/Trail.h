#pragma once

#include "core/autopilot/streets/Streets.h"

namespace coil {

/// A snake on the streets, and moves tried from there. Every cell is stamped with the last step in
/// which the snake will still be in it, so step t may enter a cell that is stamped below t.
///
/// A body is *sound* if it is part of a cycle through every place. A move keeps it so unless it
/// enters a face that the body is in by another way than the one by which the body left. Such a
/// move has a *need*: the first step after which that older part is gone and all is sound again.
class Trail {
public:
    /// The streets must outlive the trail's use.
    void reset(const Streets& streets, const Snake& snake);
    /// Like `reset`, for a body that nothing is known about. Returns its need.
    int resetAndJudge(const Streets& streets, const Snake& snake);

    const Streets& streets() const { return *m_streets; }
    Cell head() const { return m_places.back(); }
    /// The snake's length with all the growth that it has coming.
    int length() const { return m_length; }
    /// How many moves have been tried.
    int steps() const { return static_cast<int>(m_covered.size()); }
    std::span<const Cell> movesSince(int step) const
    {
        return std::span(m_places).last(steps() - step);
    }

    int stampOf(Cell place) const { return m_stamps[place]; }
    int newestIn(Face face) const { return m_newest[face]; }
    Cell placeStamped(int stamp) const { return m_places[stamp - m_growth - 1]; }

    /// Whether a move with a choice goes back into a face by the way that the snake last left it.
    bool retraces(const Junction& from, Exit exit) const
    {
        return m_newest[from.facesAhead[exit]] == m_stamps[from.partner];
    }

    /// The need of a move in the given step; 0 if it has none.
    int needOf(const Junction& from, Exit exit, int step) const
    {
        if (from.hasChoice())
            return retraces(from, exit) ? 0 : m_newest[from.facesAhead[exit]] + 1;
        // The body is not sound until all of it is through a shortcut.
        return exit == Across ? m_length + step : 0;
    }

    void advance(Cell place)
    {
        const auto& faces = streets()[place].faces;
        m_covered.push_back({m_stamps[place], {m_newest[faces[0]], m_newest[faces[1]]}});
        lay(place);
    }

    /// Takes back moves until `steps` are left.
    void rewind(int steps)
    {
        for (; this->steps() > steps; m_covered.pop_back(), m_places.pop_back()) {
            const auto& faces = streets()[head()].faces;
            m_stamps[head()] = m_covered.back().stamp;
            m_newest[faces[1]] = m_covered.back().newest[1];
            m_newest[faces[0]] = m_covered.back().newest[0];
        }
    }

private:
    struct Covered {
        int stamp;
        std::array<int, 2> newest;
    };

    void clear(const Streets& streets, const Snake& snake);

    void lay(Cell place)
    {
        m_places.push_back(place);
        const int stamp = m_growth + static_cast<int>(m_places.size());
        const auto& faces = streets()[place].faces;
        m_stamps[place] = m_newest[faces[0]] = m_newest[faces[1]] = stamp;
    }

    const Streets* m_streets = nullptr;
    int m_length = 0;
    int m_growth = 0;
    std::vector<Cell> m_places; ///< From the tail to the last move tried.
    std::vector<int> m_stamps;  ///< By cell.
    std::vector<int> m_newest;  ///< By face: the highest stamp in it.
    std::vector<Covered> m_covered;
};

} // namespace coil
