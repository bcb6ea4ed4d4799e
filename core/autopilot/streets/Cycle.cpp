#include "core/autopilot/streets/Cycle.h"

#include <numeric>

namespace coil {
namespace {

/// Which loops have been joined so far.
class Loops {
public:
    explicit Loops(int count)
        : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    /// False if they were one already.
    bool join(int first, int second)
    {
        first = rootOf(first);
        second = rootOf(second);
        m_parents[second] = first;
        return first != second;
    }

private:
    int rootOf(int loop)
    {
        while (m_parents[loop] != loop) {
            m_parents[loop] = m_parents[m_parents[loop]];
            loop = m_parents[loop];
        }
        return loop;
    }

    std::vector<int> m_parents;
};

} // namespace

// Each block starts as a loop of its own. Sending a cell and its partner across joins their two
// loops into one, so a spanning tree of the blocks is a single cycle: Kruskal's algorithm.
std::optional<std::vector<Cell>> completeCycle(const Streets& streets,
                                               const std::deque<Segment>& body)
{
    if (!body.empty() && !streets[streets.placeOf(body.front().cell)].isOnStreets())
        return std::nullopt;
    std::vector<Cell> next(streets.cellCount(), noCell);
    Loops loops(streets.faceCount);
    const auto joinAcross = [&](const Junction& junction) {
        return loops.join(junction.faces[Around], junction.facesAhead[Across]);
    };
    const auto settle = [&](Cell cell, Exit exit) {
        next[cell] = streets[cell].exits[exit];
        if (const Cell partner = streets[cell].partner; partner != noCell)
            next[partner] = streets[partner].exits[exit];
    };

    for (std::size_t index = 1; index < body.size(); ++index) {
        const Cell from = streets.placeOf(body[index].cell);
        const Cell to = streets.placeOf(body[index - 1].cell);
        if (next[from] == to)
            continue;
        const std::optional<Exit> exit = streets.exitBetween(from, to);
        if (!exit || streets[from].isShortcut(*exit) || next[from] != noCell)
            return std::nullopt;
        if (*exit == Across)
            joinAcross(streets[from]);
        settle(from, *exit);
    }
    Cell first = noCell;
    for (Cell cell = 0; cell < streets.cellCount(); ++cell) {
        const Junction& junction = streets[cell];
        if (!junction.isOnStreets())
            continue;
        first = cell;
        if (next[cell] == noCell)
            settle(cell, junction.hasChoice() && joinAcross(junction) ? Across : Around);
    }

    int length = 1;
    for (Cell cell = next[first]; cell != first; cell = next[cell])
        ++length;
    if (length < streets.placeCount || std::ssize(body) > length)
        return std::nullopt;
    return next;
}

} // namespace coil
