#pragma once

#include "core/autopilot/search/WayOut.h"

#include <random>

namespace coil {

/// The pilot for any level. It takes the shortest way to food if its tail will still be in reach
/// from there; otherwise a long way toward its tail; otherwise the way that lives longest. It
/// promises no win, but it never circles for ever: hunger makes it ever bolder.
class Forager {
public:
    /// `earlier` is what is left of the route that the snake was on.
    Plan plan(const Board& board, int seat, std::span<const Segment> earlier);

private:
    enum class Hunger : std::uint8_t {
        Fed,
        Restless, ///< Wanders, to come at the food in another shape.
        Daring,   ///< Keeps no room for a surprise meal.
        Reckless, ///< Eats even where it sees no way out.
        Starved,  ///< The food is out of reach for good: it ends the game.
    };

    Hunger hungerOf(const Board& board, int seat);
    std::optional<Plan> goToFood(Hunger hunger, Budget& budget);
    std::optional<Plan> ifTailInReach(const Route& route, int spare, Budget& budget);
    int spareFor(Hunger hunger) const;
    std::optional<Route> stall(Hunger hunger, int spare, Budget& budget);
    Route liveLongest(std::span<const Segment> earlier);
    Route resign();

    Occupancy m_snake;
    ShortestWay m_shortest;
    LongWay m_long;
    WayOut m_wayOut;
    std::minstd_rand m_whim;
    int m_eaten = -1;
    std::int64_t m_hungrySince = 0;
    std::int64_t m_stalledSteps = 0; ///< Since then. A long way to food tries no patience.
    std::optional<std::int64_t> m_stallingSince;
    std::int64_t m_nextSearchForFood = 0;
};

} // namespace coil
