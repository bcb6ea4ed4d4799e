#pragma once

#include "core/autopilot/rivals/Territory.h"
#include "core/autopilot/search/ShortestWay.h"
#include "core/game/Replay.h"
#include "core/game/TurnSource.h"

#include <random>

namespace coil {

/// A computer opponent. It weighs the three moves that it has afresh at each step, from the board
/// alone and within a fixed count of search nodes.
class Rival : public TurnSource {
public:
    using Strength = Seat::Strength;
    static constexpr std::array strengths{Strength::Rookie, Strength::Hunter, Strength::Veteran};

    /// `whim` settles close choices, so that equal rivals do not mirror each other for ever. The
    /// same whim and boards give the same turns.
    Rival(Strength strength, std::uint32_t whim);

    Direction nextTurn(const Board& board, int seat) override;

private:
    struct Traits {
        int foodSight;      ///< In search nodes, as are the next two.
        int roomSight;      ///< For each move.
        int territorySight; ///< For each move.
        int lapseOneIn;     ///< How rarely it forgets about food.
        int lapseSteps;     ///< For how long.
        bool shunsHeads;
    };

    struct Option {
        Direction heading;
        Cell target;
        int worth = 0;
    };

    static Traits traitsOf(Strength strength);

    bool isDistracted();
    void listOptions();
    void weighStandOff(const Snake& snake);
    void weighRoom(int seat);
    void weighHeads(int seat);
    /// False if food that is worth going for may lie beyond what it surveyed.
    bool weighTerritory(int seat, bool wantsFood);
    void weighNearestFood();
    int roll(int sides) { return static_cast<int>(m_whims() % sides); }

    Traits m_traits;
    std::mt19937 m_whims;
    int m_lapseLeft = 0;
    std::int64_t m_lastMoves = -1;
    Direction m_lastTurn = Direction::Up;
    Occupancy m_snake;
    ShortestWay m_way;
    Territory m_territory;
    std::vector<Option> m_options;
};

} // namespace coil
