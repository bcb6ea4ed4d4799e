#include "core/autopilot/streets/Corridor.h"

namespace coil {
namespace {

/// What a stop costs by the time that ways have been searched through it.
constexpr int nodesPerStop = 40;
constexpr int narrowest = 12;

} // namespace

std::optional<int> Corridor::earliestMeal(const Trip& trip, Pace pace, Budget& budget)
{
    m_pace = pace;
    spreadFromHead(trip, std::nullopt);
    budget.spend(static_cast<int>(m_reached.size()));
    return m_meals.empty() ? std::nullopt : std::optional(m_earliest[m_meals.front()] - 1);
}

const std::vector<Corridor::Stop>& Corridor::find(const Trip& trip, int deadline, Budget& budget)
{
    if (m_pace == Pace::Patient) {
        spreadFromHead(trip, deadline);
        budget.spend(static_cast<int>(m_reached.size()));
    }
    m_stops.clear();
    m_isStop.clear(trip.streets().cellCount());
    for (const Cell meal : m_meals) {
        m_stops.push_back({meal, deadline});
        m_isStop.set(meal, 1);
    }
    const std::size_t width = std::max(narrowest, budget.left() / nodesPerStop / deadline);
    for (std::size_t next = 0; next < m_stops.size();) {
        narrow(next, width);
        for (const std::size_t end = m_stops.size(); next < end; ++next)
            spreadBackFrom(trip, m_stops[next], trip.needLimit(deadline));
    }
    budget.spend(static_cast<int>(m_stops.size()));
    if (m_isStop[trip.trail.head()] == 0)
        m_stops.clear();
    return m_stops;
}

void Corridor::narrow(std::size_t first, std::size_t width)
{
    if (m_stops.size() - first <= width)
        return;
    std::stable_sort(m_stops.begin() + first, m_stops.end(), [this](const Stop& a, const Stop& b) {
        return m_earliest[a.place] < m_earliest[b.place];
    });
    m_stops.resize(first + width);
}

void Corridor::spreadFromHead(const Trip& trip, std::optional<int> deadline)
{
    constexpr int smallestLoop = 4;
    m_earliest.clear(trip.streets().cellCount());
    m_earliest.set(trip.trail.head(), 1);
    m_reached.assign(1, trip.trail.head());
    m_meals.clear();
    m_isAwaited.assign(trip.trail.length() + 1, false);
    m_lastAwaited = 0;

    std::size_t next = 0;
    for (int step = 1; deadline ? step <= *deadline : m_meals.empty(); ++step) {
        const std::size_t end = m_reached.size();
        const int freed = step - 1;
        if (next == end && freed > m_lastAwaited)
            break;
        if (freed <= m_lastAwaited && m_isAwaited[freed])
            reach(trip, trip.trail.placeStamped(freed), step);
        const int needLimit = trip.needLimit(deadline.value_or(step + smallestLoop));
        for (; next < end; ++next)
            spreadFrom(trip, m_reached[next], step, needLimit);
    }
}

inline void Corridor::spreadFrom(const Trip& trip, Cell place, int step, int needLimit)
{
    const Junction& from = trip.streets()[place];
    for (const Exit exit : bothExits) {
        const Cell to = from.exits[exit];
        if (to == noCell || m_earliest[to] != 0)
            continue;
        // If the new path can pass the partner first, the move may turn out to be a retrace.
        if (trip.trail.needOf(from, exit, step) > needLimit
            && (!from.hasChoice() || m_earliest[from.partner] == 0))
            continue;
        if (from.isShortcut(exit) && (trip.isStrict || !trip.isBorderOpenIn(step)))
            continue;
        if (const int stamp = trip.trail.stampOf(to); stamp < step) {
            reach(trip, to, step);
        } else if (m_pace == Pace::Patient) {
            m_isAwaited[stamp] = true;
            m_lastAwaited = std::max(m_lastAwaited, stamp);
        }
    }
}

inline void Corridor::reach(const Trip& trip, Cell place, int step)
{
    if (m_earliest[place] != 0)
        return;
    m_earliest.set(place, step + 1);
    (trip.hasFood(place) ? m_meals : m_reached).push_back(place);
}

inline void Corridor::spreadBackFrom(const Trip& trip, Stop stop, int needLimit)
{
    if (stop.place == trip.trail.head())
        return;
    for (const Exit exit : bothExits) {
        const Cell place = trip.streets()[stop.place].entries[exit];
        if (place == noCell || m_isStop[place] != 0 || !isReachedBefore(place, stop.latest))
            continue;
        const Junction& from = trip.streets()[place];
        if (trip.trail.needOf(from, exit, m_earliest[place]) > needLimit
            && (!from.hasChoice() || !isReachedBefore(from.partner, stop.latest)))
            continue;
        m_isStop.set(place, 1);
        m_stops.push_back({place, stop.latest - 1});
    }
}

} // namespace coil
