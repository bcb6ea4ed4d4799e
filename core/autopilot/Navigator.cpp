#include "core/autopilot/Navigator.h"

namespace coil {

Navigator::Navigator(const Board& board, int seat, bool mayRecover)
    : m_seat(seat)
    , m_mayRecover(mayRecover)
    , m_recovery(board)
{
}

Plan Navigator::plan(const Board& board, std::span<const Segment> earlier)
{
    std::optional<Plan> plan = planOnStreets(board);
    if (!plan) {
        if (const Streets* streets = m_recovery.soundStreets(board)) {
            m_streetPilot.emplace(*streets);
            plan = planOnStreets(board);
        } else if (m_mayRecover) {
            plan = m_recovery.plan(board);
        }
    }
    return plan ? *std::move(plan) : m_forager.plan(board, m_seat, earlier);
}

std::optional<Plan> Navigator::planOnStreets(const Board& board)
{
    std::optional<Plan> plan = m_streetPilot ? m_streetPilot->plan(board) : std::nullopt;
    if (!plan)
        m_streetPilot.reset();
    m_isWinCertain = plan && m_streetPilot->isWinCertain(board);
    return plan;
}

} // namespace coil
