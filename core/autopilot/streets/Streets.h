#pragma once

#include "core/autopilot/Plan.h"
#include "core/game/Board.h"

#include <span>

namespace coil {

/// A cell has at most two exits: round its 2×2 block, and across to the next block.
enum Exit : std::uint8_t { Around, Across };
inline constexpr std::array bothExits{Around, Across};

constexpr Exit otherThan(Exit exit)
{
    return exit == Around ? Across : Around;
}

/// A face is the loop that a cell is on if every cell takes the same exit: its block, or the gap
/// between four blocks. The border is one large gap, and so is each island of wall.
using Face = std::int32_t;

/// One cell's place in the streets.
struct Junction {
    std::array<Cell, 2> exits{noCell, noCell};   ///< By `Exit`.
    std::array<Cell, 2> entries{noCell, noCell}; ///< The cells whose exit of that kind leads here.
    std::array<Face, 2> faces{};                 ///< By `Exit`.
    /// The face that each exit leads into, if there is a choice.
    std::array<Face, 2> facesAhead{};
    /// The other cell with the same two exits. Every cycle through all the cells takes the same
    /// kind of exit from both.
    Cell partner = noCell;

    bool isOnStreets() const { return exits[Around] != noCell; }
    bool hasChoice() const { return partner != noCell; }
    /// An exit through the edge that no cycle through all the cells can use.
    bool isShortcut(Exit exit) const { return exit == Across && !hasChoice(); }
};

/// One-way streets over a whole arena: rows and columns run in turn one way and the other. They
/// cost a snake a few steps a trip, and in return it takes constant time to tell whether a move
/// leaves the body part of a cycle through every cell. docs/autopilot.md has the argument.
struct Streets {
    /// With an odd number of cells no cycle holds them all. One corner then shares the place of
    /// the cell diagonal to it, and the snake takes whichever has food.
    struct Twins {
        Cell corner = noCell;
        Cell host = noCell;
    };

    const Junction& operator[](Cell cell) const { return junctions[cell]; }
    int cellCount() const { return static_cast<int>(junctions.size()); }
    Cell placeOf(Cell cell) const { return cell == twins.corner ? twins.host : cell; }
    bool hasFood(const Board& board, Cell place) const
    {
        return board.hasFood(place) || (place == twins.host && board.hasFood(twins.corner));
    }

    std::optional<Exit> exitBetween(Cell from, Cell to) const;
    /// The moves that take a head through these places, up to the first meal.
    Route routeThrough(const Board& board, Cell head, std::span<const Cell> places) const;

    std::vector<Junction> junctions; ///< By cell.
    int placeCount = 0;              ///< The length of a cycle through all the streets.
    int faceCount = 0;
    bool wraps = false; ///< The streets run on through an open border.
    Twins twins;
};

} // namespace coil
