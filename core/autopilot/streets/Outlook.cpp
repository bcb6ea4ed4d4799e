#include "core/autopilot/streets/Outlook.h"

#include "core/autopilot/streets/Weights.h"

namespace coil {

float Outlook::stepsToNextMeal(const Trip& trip, float limit)
{
    const int freeCount = trip.streets().placeCount - trip.trail.length() - 1;
    if (freeCount <= 0)
        return 0;
    const bool seeksFood = trip.board.foods().size() > 1;
    m_isReached.assign(trip.streets().cellCount(), 0);
    m_isReached[trip.trail.head()] = 1;
    m_reached.assign(1, trip.trail.head());
    m_firstWait.assign(freeCount + 1, -1);
    m_waits.clear();
    m_tailGone = trip.trail.steps() - 1;
    m_freeReached = 0;

    // Every free cell adds one to the sum for each step in which it has not been reached yet.
    std::int64_t sum = 0;
    const auto hopeless = limit * static_cast<float>(freeCount);
    std::size_t next = 0;
    for (int step = 1; step <= freeCount && m_freeReached < freeCount; ++step) {
        sum += seeksFood ? freeCount : freeCount - m_freeReached;
        if (static_cast<float>(sum) > hopeless)
            break;
        const std::size_t end = m_reached.size();
        for (int wait = m_firstWait[step]; wait >= 0; wait = m_waits[wait].next) {
            if (m_isReached[m_waits[wait].place] == 0)
                reach(trip, m_waits[wait].place);
        }
        for (; next < end; ++next)
            spreadFrom(trip, m_reached[next], step);
        if (seeksFood && std::any_of(m_reached.begin() + end, m_reached.end(), [&](Cell place) {
                return trip.hasFood(place);
            }))
            break;
    }
    return static_cast<float>(sum) / static_cast<float>(freeCount);
}

inline void Outlook::spreadFrom(const Trip& trip, Cell place, int step)
{
    const Junction& from = trip.streets()[place];
    for (const Exit exit : bothExits) {
        const Cell to = from.exits[exit];
        if (from.isShortcut(exit) || m_isReached[to] != 0)
            continue;
        int stamp = trip.trail.stampOf(to);
        if (from.hasChoice() && m_isReached[from.partner] == 0) {
            if (const int need = trip.trail.needOf(from, exit, step); need > trip.need)
                stamp = std::max(stamp, need - 1 - weights::foresight);
        }
        const int opens = stamp + 1 - m_tailGone;
        if (opens <= step) {
            reach(trip, to);
        } else if (opens < std::ssize(m_firstWait)) {
            m_waits.push_back({to, m_firstWait[opens]});
            m_firstWait[opens] = static_cast<int>(m_waits.size()) - 1;
        }
    }
}

inline void Outlook::reach(const Trip& trip, Cell place)
{
    m_isReached[place] = 1;
    m_reached.push_back(place);
    m_freeReached += trip.trail.stampOf(place) <= m_tailGone ? 1 : 0;
}

} // namespace coil
