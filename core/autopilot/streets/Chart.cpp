#include "core/autopilot/streets/Chart.h"

#include "core/autopilot/streets/Weights.h"

namespace coil {

void Chart::draw(const Trip& trip, std::span<const Corridor::Stop> corridor, int deadline)
{
    m_deadline = deadline;
    m_lifePerStamp = 1 / static_cast<float>(trip.trail.length());
    const float fullness = static_cast<float>(trip.trail.length()) / trip.streets().placeCount;
    m_closeness = 1 + weights::byFullness * (2 * fullness - 1);
    m_numbers.clear(trip.streets().cellCount());
    m_faceMarks.clear(trip.streets().faceCount);
    m_stops.assign(1, {});
    for (const auto& [place, latest] : corridor) {
        m_numbers.set(place, stopCount());
        m_stops.push_back({.place = place, .latest = latest, .hasFood = trip.hasFood(place)});
    }
    m_start = m_numbers[trip.trail.head()];
    m_markCount = stopCount();
    for (Stop& stop : std::span(m_stops).subspan(1)) {
        addLinks(trip, stop);
        addNeighbours(trip, stop);
    }
    for (const Item& item : trip.board.items()) {
        if (item.kind == Item::Kind::Shrink && trip.board.rules().goal == Rules::fillGoal)
            m_stops[m_numbers[item.cell]].cost += weights::ontoShrinkingFood;
    }
}

float Chart::costBeside(int stamp, int step) const
{
    if (stamp < m_deadline)
        return stamp < step ? 0 : weights::besideOldBody;
    const float life = std::min(1.F, static_cast<float>(stamp - m_deadline) * m_lifePerStamp);
    return weights::besideBody
           + m_closeness * life
                 * (weights::besideBodyByLife + weights::besideBodyAtMidlife * (1 - life));
}

inline int Chart::markOf(Face face)
{
    if (m_faceMarks[face] == 0)
        m_faceMarks.set(face, m_markCount++);
    return m_faceMarks[face];
}

inline void Chart::addLinks(const Trip& trip, Stop& stop)
{
    const Junction& junction = trip.streets()[stop.place];
    if (junction.hasChoice())
        stop.partner = m_numbers[junction.partner];
    for (const Exit exit : bothExits) {
        stop.faceMarks[exit] = markOf(junction.faces[exit]);
        if (junction.exits[exit] == noCell)
            continue;
        Link& link = stop.links[exit];
        link.to = m_numbers[junction.exits[exit]];
        link.earliest = trip.trail.stampOf(junction.exits[exit]) + 1;
        link.latest = m_stops[link.to].latest;
        link.isShortcut = junction.isShortcut(exit);
        if (link.to == 0 || !junction.hasChoice())
            continue;
        link.faceMark = markOf(junction.facesAhead[exit]);
        link.need = trip.trail.needOf(junction, exit, 0);
        if (link.need > 0 || trip.trail.stampOf(junction.partner) < m_deadline)
            link.cost = exit == Around ? weights::intoNewGap : weights::intoNewBlock;
    }
}

inline void Chart::addNeighbours(const Trip& trip, Stop& stop) const
{
    const Topology& topology = trip.board.topology();
    bool isAtEdge = false;
    stop.cost = weights::step + (trip.trail.stampOf(stop.place) > 0 ? weights::ontoOldBody : 0);
    for (const Direction heading : allDirections) {
        const Cell beside = topology.move(stop.place, heading, trip.streets().wraps).target;
        if (beside == noCell) {
            isAtEdge = true;
            continue;
        }
        stop.neighbours[indexOf(heading)] = m_numbers[beside];
        if (const int stamp = trip.trail.stampOf(beside); stamp < m_deadline)
            stop.oldStamps[indexOf(heading)] = stamp;
        else
            stop.cost += costBeside(stamp, 0);
    }
    if (isAtEdge)
        stop.cost += weights::alongEdge;
}

} // namespace coil
