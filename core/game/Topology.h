#pragma once

#include "core/game/Map.h"
#include "core/game/Rules.h"

namespace coil {

/// Why a snake died.
enum class Crash : std::uint8_t { None, Border, Wall, Portal, OwnBody, OtherSnake, HeadOn, Poison };

/// Where one move from a cell leads on a board with no snakes.
struct Move {
    Cell target = noCell; ///< `noCell` if the move crashes.
    Crash crash = Crash::None;
    bool wraps = false;
    bool usesPortal = false;

    bool isPossible() const { return target != noCell; }
    /// Whether the target is somewhere other than the next cell on the screen.
    bool jumps() const { return wraps || usesPortal; }
};

/// All the cells of one portal letter.
struct Portal {
    std::vector<Cell> entries; ///< Capital letters.
    std::vector<Cell> exits;   ///< Small letters.

    bool isUsed() const { return !entries.empty() || !exits.empty(); }
    bool isTwoWay() const { return entries.size() == 2 && exits.empty(); }
    bool isOneWay() const { return entries.size() == 1 && exits.size() == 1; }
};

/// The one place that knows walls, wrapping, portals and the arena. It accepts any map: an
/// unpaired portal leads nowhere, and with no start the arena is empty.
class Topology {
public:
    Topology(const Map& map, Border border);

    int cellCount() const { return static_cast<int>(m_inArena.size()); }

    /// The move as it is whenever the border is as open as this level's gets.
    Move move(Cell from, Direction heading) const { return m_moves[from * 4 + indexOf(heading)]; }

    Move move(Cell from, Direction heading, bool borderOpen) const
    {
        const Move found = move(from, heading);
        return found.wraps && !borderOpen ? Move{noCell, Crash::Border} : found;
    }

    /// In player order.
    const std::vector<Cell>& starts() const { return m_starts; }
    const std::array<Portal, Tile::portalLetters>& portals() const { return m_portals; }

    /// The arena is where food can appear: in reach, and no trap.
    bool isInArena(Cell cell) const { return m_inArena[cell]; }
    int arenaSize() const { return m_arenaSize; }

private:
    Move traceMove(const Map& map, Point from, Direction heading, bool borderOpen) const;

    std::vector<Cell> m_starts;
    std::array<Portal, Tile::portalLetters> m_portals;
    std::vector<Move> m_moves;
    std::vector<bool> m_inArena;
    int m_arenaSize = 0;
};

} // namespace coil
