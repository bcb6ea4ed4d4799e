#pragma once

#include "core/autopilot/Forager.h"
#include "core/autopilot/streets/Recovery.h"
#include "core/autopilot/streets/StreetPilot.h"

namespace coil {

/// Makes each plan of one game by the best method that applies: the street pilot if the body is
/// sound, else a recovery toward that, else the forager.
class Navigator {
public:
    Navigator(const Board& board, int seat, bool mayRecover);

    int seat() const { return m_seat; }
    /// `earlier` is what is left of the last plan's route.
    Plan plan(const Board& board, std::span<const Segment> earlier);
    /// As of the last plan.
    bool isWinCertain() const { return m_isWinCertain; }

private:
    std::optional<Plan> planOnStreets(const Board& board);

    int m_seat;
    bool m_mayRecover;
    Recovery m_recovery;
    std::optional<StreetPilot> m_streetPilot;
    Forager m_forager;
    bool m_isWinCertain = false;
};

} // namespace coil
