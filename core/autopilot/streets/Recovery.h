#pragma once

#include "core/autopilot/search/WayOut.h"
#include "core/autopilot/streets/Walker.h"

namespace coil {

/// Brings a snake that lies anyhow onto the streets, in a shape that the street pilot can take on.
class Recovery {
public:
    /// Paves the board in the layouts that it allows: none where walls, portals or rivals rule
    /// streets out.
    explicit Recovery(const Board& board);

    /// The streets on which the body is sound as it lies, if there are any.
    const Streets* soundStreets(const Board& board);
    /// Moves toward such a shape that keep the tail in reach. Empty if it sees none, or has tried
    /// for so long that the snake had better eat.
    std::optional<Plan> plan(const Board& board);

private:
    struct Attempt {
        Route route;
        int stepsShort = 0; ///< Of making the body sound; a meal on the way counts against it.
    };

    std::vector<Attempt> attemptsOn(const Board& board);
    std::optional<Plan> safePartOf(const Route& route, Budget& budget);

    std::vector<Streets> m_layouts;
    Trail m_trail;
    Walker m_walker;
    Occupancy m_snake;
    WayOut m_wayOut;
    int m_eaten = -1;
    std::int64_t m_tryingSince = 0;
};

} // namespace coil
