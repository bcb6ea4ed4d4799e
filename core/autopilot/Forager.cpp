#include "core/autopilot/Forager.h"

namespace coil {
namespace {

/// Enough to search the largest board once.
constexpr int nodesForFood = 340'000;
constexpr int nodesForStalling = 120'000;
constexpr int nodesForLastResort = 40'000;
/// A stall that was costly to find is followed for longer, which bounds the work for each step.
constexpr int nodesPerStalledStep = 8'000;

Route joined(Route first, const Route& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

Plan Forager::plan(const Board& board, int seat, std::span<const Segment> earlier)
{
    m_snake.reset(board, seat);
    const Hunger hunger = hungerOf(board, seat);
    // New food may land on the way out, and hold the tail up.
    const int spare = 2 * board.rules().growth;

    Budget foodBudget(nodesForFood);
    if (auto meal = goToFood(hunger, hunger == Hunger::Fed ? spare : 0, foodBudget))
        return *std::move(meal);
    if (hunger == Hunger::Starved)
        return {resign(), 1};

    Budget budget(nodesForStalling);
    std::optional<Route> route = stall(hunger, spare, budget);
    if (!route)
        route = stall(hunger, 0, budget);
    if (!route)
        route = liveLongest(earlier);
    const int spent = nodesForFood - foodBudget.left() + nodesForStalling - budget.left();
    const int steps = std::min(1 + spent / nodesPerStalledStep, static_cast<int>(route->size()));
    return {*std::move(route), steps};
}

Forager::Hunger Forager::hungerOf(const Board& board, int seat)
{
    const Snake& snake = board.snake(seat);
    if (snake.eaten != m_eaten || board.foods().empty()) {
        m_eaten = snake.eaten;
        m_hungrySince = board.steps();
    }
    const Rules& rules = board.rules();
    const int wallSteps =
        rules.border == Border::Timed ? rules.borderPeriodMs / board.nextStepMs() : 0;
    const std::int64_t patience = 20 * std::int64_t{board.topology().arenaSize() + wallSteps};
    const std::int64_t steps = board.steps() - m_hungrySince;
    if (steps > 2 * patience)
        return Hunger::Starved;
    if (steps > patience)
        return Hunger::Reckless;
    const int longTrip = board.map().width() + board.map().height() + 2 * snake.length();
    return steps > longTrip ? Hunger::Restless : Hunger::Fed;
}

std::optional<Plan> Forager::goToFood(Hunger hunger, int spare, Budget& budget)
{
    if (m_snake.board().foods().empty())
        return std::nullopt;
    // Each try rules out the last one's final move, to find another side or another food.
    constexpr int tries = 3;
    std::vector<Cell> badApproaches;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Route route = m_shortest.toFood(m_snake, budget, badApproaches);
        if (route.empty())
            break;
        m_snake.advance(route);
        const std::optional<Route> wayOut = m_wayOut.find(m_snake, spare, budget);
        m_snake.rewind(0);
        const int steps = static_cast<int>(route.size());
        if (wayOut || hunger >= Hunger::Reckless)
            return Plan{joined(std::move(route), wayOut.value_or(Route())), steps};
        badApproaches.push_back(route[std::max(0, steps - 2)].cell);
    }
    return std::nullopt;
}

std::optional<Route> Forager::stall(Hunger hunger, int spare, Budget& budget)
{
    std::optional<Route> best;
    std::pair<bool, std::size_t> bestRank;
    for (const int quarters : {0, 1, 3}) {
        const Direction heading = turnedClockwise(m_snake.heading(), quarters);
        if (!m_snake.move(m_snake.head(), heading).isPossible())
            continue;
        m_snake.advance(heading);
        if (const std::optional<Route> wayOut = m_wayOut.find(m_snake, spare, budget)) {
            const std::pair<bool, std::size_t> rank{
                m_snake.board().topology().isInArena(m_snake.head()),
                hunger == Hunger::Fed ? wayOut->size() : m_whim()};
            if (!best || rank > bestRank) {
                best = joined(m_snake.routeSince(0), *wayOut);
                bestRank = rank;
            }
        }
        m_snake.rewind(0);
    }
    return best;
}

Route Forager::liveLongest(std::span<const Segment> earlier)
{
    // The searches can miss a way out that an earlier one found, so what is left of that competes.
    Budget budget(nodesForLastResort);
    m_snake.advance(earlier);
    Route kept = m_snake.routeSince(0);
    const bool leadsOut = !kept.empty() && m_wayOut.find(m_snake, 0, budget);
    m_snake.rewind(0);
    if (leadsOut)
        return kept;

    budget = Budget(nodesForLastResort);
    LongWay::Found found = m_long.find(m_snake, 0, budget);
    if (found.route.empty())
        return resign();
    return found.isEndless || found.route.size() > kept.size() ? std::move(found.route) : kept;
}

Route Forager::resign()
{
    for (const int quarters : {0, 1, 3}) {
        const Direction heading = turnedClockwise(m_snake.heading(), quarters);
        if (!m_snake.move(m_snake.head(), heading).isPossible())
            return {{m_snake.head(), heading}};
    }
    // Nothing is near enough to hit, so it blunders on until something is.
    m_snake.advance(turnedClockwise(m_snake.heading(), m_whim() % 2 == 0 ? 0 : 1));
    return m_snake.routeSince(0);
}

} // namespace coil
