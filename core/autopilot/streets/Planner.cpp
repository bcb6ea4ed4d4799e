#include "core/autopilot/streets/Planner.h"

#include "core/autopilot/streets/Weights.h"

#include <limits>

namespace coil {
namespace {

int slackOf(const Trip& trip)
{
    const int forLength = static_cast<int>(weights::slackPerLength * trip.trail.length());
    return std::min(weights::leastSlack + forLength, weights::mostSlack);
}

} // namespace

std::optional<Way> Planner::plan(const Trip& trip, Budget& budget)
{
    m_best.reset();
    m_hopedOutlook.reset();
    m_bestScore = std::numeric_limits<float>::infinity();
    if (budget.isSpent())
        return std::nullopt;

    constexpr int nodesPerPlace = 8;
    if (trip.streets().placeCount * nodesPerPlace < budget.left()) {
        Budget patientBudget(budget.left() * 3 / 4);
        budget.spend(patientBudget.left());
        searchPatiently(trip, patientBudget);
    }
    if (!m_best) {
        if (const auto earliest = m_corridor.earliestMeal(trip, Corridor::Pace::Hasty, budget))
            searchUntil(trip, *earliest + slackOf(trip), budget);
    }
    return std::move(m_best);
}

void Planner::searchPatiently(Trip trip, Budget& budget)
{
    const auto earliest = m_corridor.earliestMeal(trip, Corridor::Pace::Patient, budget);
    if (!earliest)
        return;
    // By then even the plain cycle would have reached the food.
    const Map& map = trip.board.map();
    const int hopeless = trip.board.freeCells().size() + slackOf(trip) + map.width() + map.height();
    int deadline = *earliest + slackOf(trip);
    searchUntil(trip, deadline, budget);
    while (!m_best && deadline <= hopeless && !budget.isSpent()) {
        // Ways that lean on grace may be crowding out those that can be proven.
        if (m_failedProofs > 0)
            trip.grace /= 2;
        deadline += std::max(weights::postponement, deadline / 8);
        searchUntil(trip, deadline, budget);
    }
    // A way found just before the deadline has had few rivals.
    if (m_best && !budget.isSpent() && m_earliestArrival + slackOf(trip) * 2 / 3 > deadline)
        searchUntil(trip, m_earliestArrival + slackOf(trip), budget);
}

void Planner::searchUntil(const Trip& trip, int deadline, Budget& budget)
{
    m_failedProofs = 0;
    const std::vector<Corridor::Stop>& corridor = m_corridor.find(trip, deadline, budget);
    if (corridor.empty())
        return;
    m_chart.draw(trip, corridor, deadline);
    budget.spend(2 * m_chart.stopCount());
    std::vector<Candidate> candidates;
    for (const WaySearch::Arrival& arrival : m_search.run(trip, m_chart, budget)) {
        const int graceUsed = std::clamp(arrival.need - arrival.steps, 0, trip.grace);
        candidates.push_back({arrival, arrival.steps + weights::shape * arrival.cost
                                           + weights::graceUsed * graceUsed});
    }
    if (!candidates.empty()) {
        m_earliestArrival = candidates.front().arrival.steps;
        chooseAmong(trip, std::move(candidates), budget);
    }
}

/// An outlook and a proof both cost much, so each is made only for the candidate in the lead.
void Planner::chooseAmong(const Trip& trip, std::vector<Candidate> candidates, Budget& budget)
{
    const int placeCount = trip.streets().placeCount;
    const bool looksAhead = placeCount * std::ssize(candidates) < budget.left();
    const auto promise = [this](const Candidate& candidate) {
        return candidate.score + (candidate.isJudged ? 0 : m_hopedOutlook.value_or(0));
    };
    while (!candidates.empty()) {
        const auto lead = std::min_element(
            candidates.begin(), candidates.end(),
            [&](const Candidate& a, const Candidate& b) { return promise(a) < promise(b); });
        if (promise(*lead) >= m_bestScore)
            return;
        std::vector<Cell> places = m_search.wayOf(lead->arrival);
        if (looksAhead && !lead->isJudged) {
            budget.spend(placeCount);
            lead->score += outlookAfter(trip, places);
            lead->isJudged = true;
        } else if (std::optional<Way> way = prove(trip, std::move(places), budget)) {
            m_best = std::move(way);
            m_bestScore = promise(*lead);
            return;
        } else {
            candidates.erase(lead);
            if (++m_failedProofs == weights::mostFailedProofs)
                std::erase_if(candidates, [](const Candidate& candidate) {
                    return candidate.arrival.need > candidate.arrival.steps;
                });
        }
    }
}

float Planner::outlookAfter(const Trip& trip, std::span<const Cell> places)
{
    for (const Cell place : places)
        trip.trail.advance(place);
    const float steps = m_outlook.stepsToNextMeal(trip);
    trip.trail.rewind(0);
    const float hoped = steps * weights::hopedOutlook;
    m_hopedOutlook = std::min(hoped, m_hopedOutlook.value_or(hoped));
    return steps;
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
