#include "core/game/Arena.h"

#include <limits>
#include <span>

namespace coil {
namespace {

/// Tarjan's strongly connected components, with a stack of its own: a corridor can be 100,000
/// cells deep.
class LargestGroupSearch {
public:
    LargestGroupSearch(const Topology& topology, Cell start)
        : m_topology(topology)
        , m_order(topology.cellCount(), unvisited)
    {
        enter(start);
        while (!m_path.empty()) {
            if (m_path.back().directionsTried < allDirections.size())
                tryNextDirection();
            else
                leave();
        }
    }

    const std::vector<Cell>& group() const { return m_largest; }

private:
    static constexpr int unvisited = -1;
    static constexpr int finished = std::numeric_limits<int>::max();

    struct Visit {
        Cell cell;
        int lowestReached;
        unsigned directionsTried = 0;
    };

    void enter(Cell cell)
    {
        m_order[cell] = static_cast<int>(m_open.size());
        m_open.push_back(cell);
        m_path.push_back({cell, m_order[cell]});
    }

    void tryNextDirection()
    {
        Visit& visit = m_path.back();
        const Move move = m_topology.move(visit.cell, allDirections[visit.directionsTried++]);
        if (!move.isPossible())
            return;
        if (m_order[move.target] == unvisited)
            enter(move.target);
        else
            visit.lowestReached = std::min(visit.lowestReached, m_order[move.target]);
    }

    void leave()
    {
        const Visit visit = m_path.back();
        m_path.pop_back();
        if (visit.lowestReached < m_order[visit.cell]) {
            m_path.back().lowestReached =
                std::min(m_path.back().lowestReached, visit.lowestReached);
            return;
        }
        const auto group = std::span(m_open).subspan(visit.lowestReached);
        if (beatsLargest(group))
            m_largest.assign(group.begin(), group.end());
        for (const Cell cell : group)
            m_order[cell] = finished;
        m_open.resize(visit.lowestReached);
    }

    bool beatsLargest(std::span<const Cell> group) const
    {
        if (group.size() != m_largest.size())
            return group.size() > m_largest.size();
        return *std::min_element(group.begin(), group.end())
               < *std::min_element(m_largest.begin(), m_largest.end());
    }

    const Topology& m_topology;
    std::vector<int> m_order;
    std::vector<Cell> m_open;
    std::vector<Visit> m_path;
    std::vector<Cell> m_largest;
};

bool isDeadEnd(const Topology& topology, const std::vector<bool>& inGroup, Cell cell)
{
    return std::count_if(allDirections.begin(), allDirections.end(),
                         [&](Direction heading) {
                             const Move move = topology.move(cell, heading);
                             return move.isPossible() && move.target != cell
                                    && inGroup[move.target];
                         })
           < 2;
}

bool facesPortal(const Topology& topology, Cell cell)
{
    return std::any_of(allDirections.begin(), allDirections.end(), [&](Direction heading) {
        const Move move = topology.move(cell, heading);
        return move.isPossible() && move.usesPortal;
    });
}

/// Drops the dead ends among `suspects` and those that this uncovers. True if there were any.
bool dropDeadEnds(const Topology& topology, std::vector<bool>& inGroup, std::vector<Cell> suspects)
{
    bool droppedAny = false;
    while (!suspects.empty()) {
        const Cell cell = suspects.back();
        suspects.pop_back();
        if (!inGroup[cell] || !isDeadEnd(topology, inGroup, cell))
            continue;
        inGroup[cell] = false;
        droppedAny = true;
        for (const Direction heading : allDirections) {
            if (const Move move = topology.move(cell, heading); move.isPossible())
                suspects.push_back(move.target);
        }
    }
    return droppedAny;
}

} // namespace

std::vector<bool> findArena(const Topology& topology, Cell start)
{
    std::vector<Cell> suspects = LargestGroupSearch(topology, start).group();
    std::vector<bool> inGroup(topology.cellCount());
    std::vector<Cell> besidePortals;
    for (const Cell cell : suspects) {
        inGroup[cell] = true;
        if (facesPortal(topology, cell))
            besidePortals.push_back(cell);
    }
    // A dropped cell leads back to all that lead to it, except through a one-way portal; so the
    // few cells beside portals are looked at again until nothing changes.
    while (dropDeadEnds(topology, inGroup, suspects))
        suspects = besidePortals;
    return inGroup;
}

bool reachesArena(const Topology& topology, Cell start)
{
    std::vector<bool> seen(topology.cellCount());
    std::vector<Cell> open{start};
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (topology.isInArena(cell))
            return true;
        for (const Direction heading : allDirections) {
            const Move move = topology.move(cell, heading);
            if (move.isPossible() && !seen[move.target]) {
                seen[move.target] = true;
                open.push_back(move.target);
            }
        }
    }
    return false;
}

} // namespace coil
