#include "core/autopilot/streets/Planner.h"

#include "core/autopilot/streets/Weights.h"

#include <limits>

namespace coil {

std::optional<Way> Planner::plan(const Trip& trip, Budget& budget)
{
    m_best.reset();
    m_bestScore = std::numeric_limits<float>::infinity();
    const std::optional<int> earliest =
        budget.isSpent() ? std::nullopt : m_corridor.earliestMeal(trip, budget);
    if (!earliest)
        return std::nullopt;

    // By then even the plain cycle would have reached the food.
    const Map& map = trip.board.map();
    const int hopeless =
        trip.board.freeCells().size() + weights::slack + map.width() + map.height();
    int deadline = *earliest + weights::slack;
    searchUntil(trip, deadline, budget);
    while (!m_best && deadline <= hopeless && !budget.isSpent()) {
        deadline += std::max(weights::widen, deadline / 32 * 4);
        searchUntil(trip, deadline, budget);
    }
    // A way found just before the deadline has had few rivals.
    if (m_best && !budget.isSpent()) {
        const int fairDeadline = m_earliestArrival + weights::slack;
        if (fairDeadline > deadline + weights::rerun)
            searchUntil(trip, fairDeadline, budget);
    }
    return std::move(m_best);
}

void Planner::searchUntil(const Trip& trip, int deadline, Budget& budget)
{
    const std::vector<Corridor::Stop>& corridor = m_corridor.find(trip, deadline, budget);
    if (corridor.empty())
        return;
    m_chart.draw(trip, corridor, deadline);
    budget.spend(2 * m_chart.stopCount());
    const std::vector<WaySearch::Arrival>& arrivals = m_search.run(trip, m_chart, budget);

    const int outlookNodes = trip.streets().placeCount * static_cast<int>(arrivals.size());
    const bool looksAhead = outlookNodes < budget.left();
    if (looksAhead)
        budget.spend(outlookNodes);
    std::vector<Candidate> candidates;
    for (const WaySearch::Arrival& arrival : arrivals) {
        const int graceUsed = std::clamp(arrival.need - arrival.steps, 0, trip.grace);
        float score =
            arrival.steps + weights::shape * arrival.cost + weights::graceUsed * graceUsed;
        if (score >= m_bestScore)
            continue;
        std::vector<Cell> places = m_search.wayOf(arrival);
        if (looksAhead) {
            for (const Cell place : places)
                trip.trail.advance(place);
            score += weights::outlook
                     * m_outlook.stepsToNextMeal(trip, (m_bestScore - score) / weights::outlook);
            trip.trail.rewind(0);
        }
        candidates.push_back({std::move(places), score});
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& a, const Candidate& b) { return a.score < b.score; });
    for (Candidate& candidate : candidates) {
        if (candidate.score >= m_bestScore)
            break;
        if (std::optional<Way> way = prove(trip, std::move(candidate.places), budget)) {
            m_best = std::move(way);
            m_bestScore = candidate.score;
            m_earliestArrival = weights::minT ? arrivals.front().steps : m_best->places.size();
        }
    }
}

/// Walks the way on the trail itself, so that safety rests on none of the search's shortcuts.
std::optional<Way> Planner::prove(const Trip& trip, std::vector<Cell> places, Budget& budget)
{
    Trail& trail = trip.trail;
    Way way{std::move(places), trip.need};
    bool isSafe = std::all_of(way.places.begin(), way.places.end(), [&](Cell place) {
        const int step = trail.steps() + 1;
        const Junction& from = trip.streets()[trail.head()];
        const Exit exit = trip.streets().exitBetween(trail.head(), place).value();
        way.need = std::max(way.need, trail.needOf(from, exit, step));
        const bool isFree =
            trail.stampOf(place) < step && (!from.isShortcut(exit) || trip.isBorderOpenIn(step));
        trail.advance(place);
        return isFree && (!trip.isStrict || way.need <= step);
    });
    if (isSafe && way.need > trail.steps()) {
        std::optional<Escapes> escapes =
            trip.grace > 0 ? m_escapes.find(trail, way.need, budget) : std::nullopt;
        isSafe = escapes.has_value();
        way.escapes = std::move(escapes).value_or(Escapes());
    }
    trail.rewind(0);
    return isSafe ? std::optional(std::move(way)) : std::nullopt;
}

} // namespace coil
