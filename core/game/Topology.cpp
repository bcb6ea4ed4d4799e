#include "core/game/Topology.h"

#include "core/game/Arena.h"

namespace coil {
namespace {

/// One move by plain geometry, onto whatever tile is there.
Move moveToNeighbour(const Map& map, Point from, Direction heading, bool borderOpen)
{
    const Point to = from + offsetOf(heading);
    if (map.contains(to))
        return {.target = map.cellAt(to)};
    if (!borderOpen)
        return {.crash = Crash::Border};
    const Point wrapped{(to.x + map.width()) % map.width(), (to.y + map.height()) % map.height()};
    return {.target = map.cellAt(wrapped), .wraps = true};
}

} // namespace

Topology::Topology(const Map& map, Border border)
    : m_starts(map.cellsWhere(&Tile::isStart))
    , m_moves(map.cellCount() * allDirections.size(), Move{.crash = Crash::Wall})
    , m_inArena(map.cellCount())
{
    for (const Cell cell : map.cellsWhere(&Tile::isPortal))
        m_portals[map[cell].letter()].entries.push_back(cell);
    for (const Cell cell : map.cellsWhere(&Tile::isPortalExit))
        m_portals[map[cell].letter()].exits.push_back(cell);

    for (Cell cell = 0; cell < map.cellCount(); ++cell) {
        if (!map[cell].isFloor())
            continue;
        const Point from = map.pointOf(cell);
        for (const Direction heading : allDirections)
            m_moves[cell * 4 + indexOf(heading)] =
                traceMove(map, from, heading, border != Border::Solid);
    }

    if (!m_starts.empty())
        m_inArena = findArena(*this, m_starts.front());
    m_arenaSize = static_cast<int>(std::count(m_inArena.begin(), m_inArena.end(), true));
}

Move Topology::traceMove(const Map& map, Point from, Direction heading, bool borderOpen) const
{
    Move result = moveToNeighbour(map, from, heading, borderOpen);
    if (result.isPossible() && map[result.target].isPortal()) {
        const Portal& portal = m_portals[map[result.target].letter()];
        if (portal.isOneWay()) {
            result.target = portal.exits.front();
        } else if (portal.isTwoWay()) {
            const Cell partner = portal.entries[portal.entries[0] == result.target ? 1 : 0];
            const bool wrapped = result.wraps;
            result = moveToNeighbour(map, map.pointOf(partner), heading, borderOpen);
            result.wraps = result.wraps || wrapped;
        }
        result.usesPortal = true;
    }
    if (result.isPossible() && !map[result.target].isFloor()) {
        result.crash = map[result.target].isWall() ? Crash::Wall : Crash::Portal;
        result.target = noCell;
    }
    return result;
}

} // namespace coil
