#include "core/autopilot/streets/Outlook.h"

#include "core/autopilot/streets/Weights.h"

#include <utility>

namespace coil {

float Outlook::stepsToNextMeal(const Trip& trip)
{
    const int freeCount = trip.streets().placeCount - trip.trail.length() - 1;
    if (freeCount <= 0)
        return 0;
    const bool seeksFood = trip.board.foods().size() > 1;
    begin(trip, freeCount);

    // Every free cell adds one to the sum for each step in which it has not been reached yet.
    std::int64_t sum = 0;
    int first = 0;
    for (int step = 1; step <= freeCount && m_freeReached < freeCount; ++step) {
        sum += seeksFood ? freeCount : freeCount - m_freeReached;
        spread(trip, std::exchange(first, m_reachedCount), step);
        if (seeksFood && reachedFoodSince(trip, first))
            break;
    }
    return static_cast<float>(sum) / static_cast<float>(freeCount);
}

void Outlook::begin(const Trip& trip, int horizon)
{
    m_isReached.assign(trip.streets().cellCount(), 0);
    m_isReached[trip.trail.head()] = 1;
    m_reached.resize(trip.streets().placeCount);
    m_reached[0] = trip.trail.head();
    m_reachedCount = 1;
    m_freeReached = 0;
    m_firstWait.assign(horizon + 1, -1);
    m_waits.clear();
}

inline void Outlook::spread(const Trip& trip, int first, int step)
{
    const Trail& trail = trip.trail;
    const int tailGone = trail.steps() - 1;
    const int end = m_reachedCount;
    const auto reach = [&](Cell place) {
        m_isReached[place] = 1;
        m_reached[m_reachedCount++] = place;
        m_freeReached += trail.stampOf(place) <= tailGone ? 1 : 0;
    };

    for (int wait = m_firstWait[step]; wait >= 0; wait = m_waits[wait].next) {
        if (m_isReached[m_waits[wait].place] == 0)
            reach(m_waits[wait].place);
    }
    const auto tryExit = [&](const Junction& from, Exit exit) {
        const Cell to = from.exits[exit];
        if (m_isReached[to] != 0)
            return;
        // If the flood has passed the partner, the move may be a retrace.
        const bool countsNeed = from.hasChoice() && m_isReached[from.partner] == 0;
        const int need = countsNeed ? trail.needOf(from, exit, step) : 0;
        const int faceStamp = need > trip.need ? need - 1 - weights::foresight : 0;
        const int opens = std::max(trail.stampOf(to), faceStamp) + 1 - tailGone;
        if (opens <= step) {
            reach(to);
        } else if (opens < std::ssize(m_firstWait)) {
            m_waits.push_back({to, m_firstWait[opens]});
            m_firstWait[opens] = static_cast<int>(m_waits.size()) - 1;
        }
    };
    for (int index = first; index < end; ++index) {
        const Junction& from = trip.streets()[m_reached[index]];
        tryExit(from, Around);
        if (from.hasChoice())
            tryExit(from, Across);
    }
}

bool Outlook::reachedFoodSince(const Trip& trip, int first) const
{
    return std::any_of(m_reached.begin() + first, m_reached.begin() + m_reachedCount,
                       [&](Cell place) { return trip.hasFood(place); });
}

} // namespace coil
