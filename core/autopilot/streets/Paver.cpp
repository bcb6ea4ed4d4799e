#include "core/autopilot/streets/Paver.h"

#include "core/autopilot/streets/Cycle.h"
#include "core/autopilot/streets/Escapes.h"

#include <functional>

namespace coil {
namespace {

class Paver {
public:
    Paver(const Course& course, const Layout& layout)
        : m_map(course.level.map)
        , m_rules(course.level.rules)
        , m_topology(course.topology)
        , m_layout(layout)
    {
        m_streets.junctions.resize(m_map.cellCount());
        // Shortcuts need escapes. Where there can be some they do better than streets that wrap,
        // which leave the snake no edge to lie along.
        m_streets.wraps = m_rules.border == Border::Open && !allowsEscapes(m_rules);
    }

    std::optional<Streets> pave() &&
    {
        layBlocks();
        joinBlocks();
        if (m_topology.arenaSize() % 2 == 1 && m_rules.border == Border::Open)
            addRing();
        addDetours();
        if (m_streets.placeCount + 1 == m_topology.arenaSize())
            findTwins();
        const int covered = m_streets.placeCount + (m_streets.twins.corner == noCell ? 0 : 1);
        if (covered < m_topology.arenaSize())
            return std::nullopt;
        traceFaces();
        addShortcuts();
        const bool hasWalls = m_topology.arenaSize() < m_map.cellCount();
        if (hasWalls && !completeCycle(m_streets, {}))
            return std::nullopt;
        return std::move(m_streets);
    }

private:
    /// A side of a block with no block beyond it.
    struct Kerb {
        Cell from;
        Direction along;
        Direction outward;
    };

    Junction& at(Cell cell) { return m_streets.junctions[cell]; }

    bool isSpare(const Move& move) const
    {
        return move.isPossible() && m_topology.isInArena(move.target)
               && !m_streets[move.target].isOnStreets();
    }

    void link(Cell from, Exit exit, Cell to)
    {
        if (!at(from).isOnStreets())
            ++m_streets.placeCount;
        at(from).exits[exit] = to;
        at(to).entries[exit] = from;
    }

    void layBlocks()
    {
        for (int y = m_layout.origin.y; y + 1 < m_map.height(); y += 2) {
            for (int x = m_layout.origin.x; x + 1 < m_map.width(); x += 2) {
                const std::array<Point, 4> block{{{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}}};
                if (!std::all_of(block.begin(), block.end(), [this](Point point) {
                        return m_topology.isInArena(m_map.cellAt(point));
                    }))
                    continue;
                for (const Point point : block)
                    link(m_map.cellAt(point), Around,
                         m_map.cellAt(point + offsetOf(m_layout.around(point))));
            }
        }
    }

    void joinBlocks()
    {
        for (Cell cell = 0; cell < m_map.cellCount(); ++cell) {
            if (!at(cell).isOnStreets())
                continue;
            const Point point = m_map.pointOf(cell);
            const Direction outward = m_layout.across(point);
            const Move move = m_topology.move(cell, outward, m_streets.wraps);
            // On a board two cells wide, a wrap leads back into the same block.
            if (move.isPossible() && at(move.target).isOnStreets()
                && move.target != at(cell).entries[Around]) {
                link(cell, Across, move.target);
                at(cell).partner = at(move.target).entries[Around];
            } else {
                m_kerbs.push_back({cell, m_layout.around(point), outward});
            }
        }
    }

    /// Sends the traffic on a kerb out through spare cells, in a line the given way, and back.
    bool addDetour(const Kerb& kerb, Direction way)
    {
        const Cell to = m_topology.move(kerb.from, kerb.along).target;
        const Move out = m_topology.move(kerb.from, kerb.outward, false);
        const Move back = m_topology.move(to, kerb.outward, false);
        if (at(kerb.from).exits[Around] != to || !isSpare(out) || !isSpare(back))
            return false;
        std::vector<Cell> cells{kerb.from, out.target};
        while (cells.back() != back.target) {
            const Move move = m_topology.move(cells.back(), way);
            if (!isSpare(move))
                return false;
            cells.push_back(move.target);
        }
        cells.push_back(to);
        for (std::size_t index = 1; index < cells.size(); ++index)
            link(cells[index - 1], Around, cells[index]);
        return true;
    }

    /// With the border open, a spare line is a ring that one long detour takes in whole. That
    /// makes a cycle of odd length, which needs no twins.
    void addRing()
    {
        for (const Kerb& kerb : m_kerbs) {
            if (addDetour(kerb, opposite(kerb.along)))
                return;
        }
    }

    void addDetours()
    {
        for (const Kerb& kerb : m_kerbs)
            addDetour(kerb, kerb.along);
    }

    void findTwins()
    {
        for (const Kerb& kerb : m_kerbs) {
            // Between two detours, a block's corner has the same neighbours as the spare corner.
            const Cell before = at(kerb.from).entries[Around];
            const Cell after = at(kerb.from).exits[Around];
            const Move fromBefore = m_topology.move(before, kerb.outward, false);
            const Move fromAfter = m_topology.move(after, opposite(kerb.along), false);
            if (isSpare(fromBefore) && fromBefore.target == fromAfter.target)
                m_streets.twins = {.corner = fromBefore.target, .host = kerb.from};
        }
    }

    void traceFaces()
    {
        m_streets.faceCount = 1; // Face 0 is for cells off the streets.
        for (const Exit kind : bothExits) {
            for (Cell first = 0; first < m_map.cellCount(); ++first) {
                if (!at(first).isOnStreets() || at(first).faces[kind] != 0)
                    continue;
                for (Cell cell = first; at(cell).faces[kind] == 0;) {
                    at(cell).faces[kind] = m_streets.faceCount;
                    cell = at(cell).exits[at(cell).hasChoice() ? kind : Around];
                }
                ++m_streets.faceCount;
            }
        }
        // Going round a block leads into another gap, and going across a gap into another block.
        for (Junction& junction : m_streets.junctions) {
            if (junction.hasChoice())
                junction.facesAhead = {at(junction.exits[Around]).faces[Across],
                                       at(junction.exits[Across]).faces[Around]};
        }
    }

    void addShortcuts()
    {
        if (m_rules.border == Border::Solid)
            return;
        for (Cell cell = 0; cell < m_map.cellCount(); ++cell) {
            if (!at(cell).isOnStreets() || at(cell).hasChoice())
                continue;
            const Point point = m_map.pointOf(cell);
            for (const Direction heading : {m_layout.across(point), m_layout.around(point)}) {
                const Move move = m_topology.move(cell, heading);
                if (move.wraps && move.isPossible() && canTakeShortcut(cell, move.target))
                    link(cell, Across, move.target);
            }
        }
    }

    bool canTakeShortcut(Cell from, Cell to) const
    {
        const bool isUnused =
            m_streets[from].exits[Across] == noCell && m_streets[to].entries[Across] == noCell;
        const bool isNew = !m_streets.exitBetween(from, to) && !m_streets.exitBetween(to, from);
        return m_streets[to].isOnStreets() && isUnused && isNew;
    }

    const Map& m_map;
    const Rules& m_rules;
    const Topology& m_topology;
    Layout m_layout;
    Streets m_streets;
    std::vector<Kerb> m_kerbs;
};

} // namespace

std::optional<Streets> pave(const Course& course, const Layout& layout)
{
    const auto& portals = course.topology.portals();
    if (std::any_of(portals.begin(), portals.end(), std::mem_fn(&Portal::isUsed)))
        return std::nullopt;
    return Paver(course, layout).pave();
}

} // namespace coil
