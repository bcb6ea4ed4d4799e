#pragma once

#include "core/autopilot/Budget.h"
#include "core/autopilot/search/CellMarks.h"
#include "core/autopilot/search/Occupancy.h"

namespace coil {

/// Shares the board out: each cell goes to the head that can be there first.
class Territory {
public:
    struct Share {
        int own = 0;
        int others = 0;
        int stepsToFood = 0;  ///< To the nearest that nobody reaches sooner; 0 if there is none.
        bool isWhole = false; ///< The budget lasted to the last cell.
    };

    /// As it stands if `seat`, whose view `snake` is, moves to `target` and the others move freely.
    Share after(const Occupancy& snake, int seat, Cell target, Budget& budget);

    /// Whether the last search gave a cell to the others.
    bool isLost(Cell cell) const { return (m_claims[cell] & Both) == Others; }

private:
    enum Claimant : std::uint8_t { Own = 1, Others = 2, Both = Own | Others };
    static constexpr int claimantBits = 2;

    void claimAround(const Occupancy& snake, Cell from, int ahead, int claimant);
    void claim(Cell cell, int ahead, int claimant);

    /// The step in which a cell is reached, above the bits of who reaches it then.
    CellMarks m_claims;
    std::vector<Cell> m_queue;
};

} // namespace coil
