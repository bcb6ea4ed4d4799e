#include "ui/board/SnakeTrail.h"

#include <cmath>

namespace coil {
namespace {

// The tip trails the centre of the tail's cell by a lag. When the tail stops for a meal, the tip
// spends that lag and then earns it back over the next steps: it slows down but does not stop.
// The lag is never less than the least, so the tail's cell always looks taken.
constexpr double usualLag = 0.8;
constexpr double leastLag = 0.25;
constexpr double restingLag = 0.42;
constexpr double shareSpentInAStop = 0.85;
constexpr double shareEarnedInAStep = 0.45;

} // namespace

void SnakeTrail::reset(const Snake& snake)
{
    m_segments.assign(snake.body.rbegin(), snake.body.rend());
    m_first = m_tail = snake.moves - snake.length() + 1;
    m_head.from = m_head.to = double(head());
    m_tip.from = m_tip.to = double(m_tail) - restingLag;
}

bool SnakeTrail::canAdvanceTo(const Snake& snake) const
{
    return snake.moves >= head() && snake.moves - head() <= snake.length();
}

void SnakeTrail::advanceTo(const Snake& snake)
{
    const Index moved = snake.moves - head();
    m_segments.insert(m_segments.end(), snake.body.rend() - moved, snake.body.rend());
    m_head = {double(head() - std::min<Index>(moved, 1)), double(head())};

    const Index tail = head() - snake.length() + 1;
    const double lag = double(m_tail) - m_tip.to;
    const double newLag = tail > m_tail ? lag + (usualLag - lag) * shareEarnedInAStep
                                        : lag - (lag - leastLag) * shareSpentInAStop;
    const double tip = double(tail) - newLag;
    m_tip = {moved > 1 ? std::max(m_tip.to, tip - 1) : m_tip.to, tip};
    m_tail = tail;

    for (; double(m_first + 1) <= m_tip.from; ++m_first)
        m_segments.pop_front();
}

} // namespace coil
