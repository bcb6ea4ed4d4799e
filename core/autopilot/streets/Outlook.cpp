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
    m_reached.resize(trip.streets().placeCount + 1);
    m_reached[0] = trip.trail.head();
    m_reachedCount = 1;
    m_freeReached = 0;
    m_firstWait.assign(horizon + 1, -1);
    m_waits.clear();
}

// Like the way search, this counts where it could branch.
inline void Outlook::spread(const Trip& trip, int first, int step)
{
    const Trail& trail = trip.trail;
    const int tailGone = trail.steps() - 1;
    const int needSoFar = trip.need;
    const int end = m_reachedCount;
    int count = end;
    int freeReached = 0;
    const auto reachIf = [&](int isNew, Cell place) {
        m_reached[count] = place;
        count += isNew;
        m_isReached[place] |= isNew;
        freeReached += isNew & int{trail.stampOf(place) <= tailGone};
    };

    for (int wait = m_firstWait[step]; wait >= 0; wait = m_waits[wait].next)
        reachIf(1 - m_isReached[m_waits[wait].place], m_waits[wait].place);

    for (int index = first; index < end; ++index) {
        const Junction& from = trip.streets()[m_reached[index]];
        const Cell partner = from.hasChoice() ? from.partner : m_reached[index];
        // If the flood has passed the partner, the move may be a retrace.
        const int countsFace = 1 - m_isReached[partner];
        const int partnerStamp = trail.stampOf(partner);
        for (const Exit exit : bothExits) {
            const Cell to = from.exits[from.hasChoice() ? exit : Around];
            const int newest = trail.newestIn(from.facesAhead[exit]);
            const int isShut = countsFace & int{newest != partnerStamp} & int{newest >= needSoFar};
            const int opens =
                std::max(trail.stampOf(to), isShut * (newest - weights::foresight)) + 1 - tailGone;
            const int isNew = 1 - m_isReached[to];
            reachIf(isNew & int{opens <= step}, to);
            if ((isNew & int{opens > step} & int{opens < std::ssize(m_firstWait)}) != 0) {
                m_waits.push_back({to, m_firstWait[opens]});
                m_firstWait[opens] = static_cast<int>(m_waits.size()) - 1;
            }
        }
    }
    m_reachedCount = count;
    m_freeReached += freeReached;
}

bool Outlook::reachedFoodSince(const Trip& trip, int first) const
{
    return std::any_of(m_reached.begin() + first, m_reached.begin() + m_reachedCount,
                       [&](Cell place) { return trip.hasFood(place); });
}

} // namespace coil
