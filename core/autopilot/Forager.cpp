#include "core/autopilot/Forager.h"

namespace coil {
namespace {

/// Enough to search the largest board once.
constexpr int nodesForFood = 340'000;
constexpr int nodesForStalling = 120'000;
constexpr int nodesForLastResort = 40'000;
/// A stall that was costly to find is followed for longer, which bounds the work for each step.
constexpr int nodesPerStalledStep = 8'000;
/// Food that has been out of reach for this many steps will hardly be in reach at the next, so with
/// each such stretch a costly search for it is repeated less often.
constexpr int fruitlessStretch = 1'000;

} // namespace

Plan Forager::plan(const Board& board, int seat, std::span<const Segment> earlier)
{
    m_snake.reset(board, seat);
    const Hunger hunger = hungerOf(board, seat);

    Budget foodBudget(nodesForFood);
    if (board.steps() >= m_nextSearchForFood || hunger >= Hunger::Reckless) {
        if (auto meal = goToFood(hunger, foodBudget))
            return *std::move(meal);
        const std::int64_t stretches = (board.steps() - m_hungrySince) / fruitlessStretch;
        m_nextSearchForFood =
            board.steps() + stretches * ((nodesForFood - foodBudget.left()) / nodesPerStalledStep);
    }
    if (hunger == Hunger::Starved)
        return {resign(), 1};

    m_stallingSince = board.steps();
    Budget budget(nodesForStalling);
    std::optional<Route> route = stall(hunger, spareFor(hunger), budget);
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
        m_hungrySince = m_nextSearchForFood = board.steps();
        m_stalledSteps = 0;
    } else if (m_stallingSince) {
        m_stalledSteps += board.steps() - *m_stallingSince;
    }
    m_stallingSince.reset();
    const Rules& rules = board.rules();
    const int wallSteps =
        rules.border == Border::Timed ? rules.borderPeriodMs / board.nextStepMs() : 0;
    const int longTrip = board.map().width() + board.map().height() + 2 * snake.length();
    // A few trips bring the body into any shape, however large the board is.
    const int stepsForATry = std::min(board.topology().arenaSize(), 4 * longTrip) + wallSteps;
    const std::int64_t patience = 20 * std::int64_t{stepsForATry};
    if (m_stalledSteps > 2 * patience)
        return Hunger::Starved;
    if (m_stalledSteps > patience)
        return Hunger::Reckless;
    if (m_stalledSteps > patience / 4)
        return Hunger::Daring;
    return board.steps() - m_hungrySince > longTrip ? Hunger::Restless : Hunger::Fed;
}

std::optional<Plan> Forager::goToFood(Hunger hunger, Budget& budget)
{
    if (m_snake.board().foods().empty())
        return std::nullopt;
    const int spare = spareFor(hunger);
    if (m_snake.board().rules().poisonFood > 0) {
        if (auto plan = ifTailInReach(m_shortest.toFoodInTheOpen(m_snake, budget), spare, budget))
            return plan;
    }
    const Route shortest = m_shortest.toFood(m_snake, budget);
    if (shortest.empty())
        return std::nullopt;
    std::optional<Plan> plan = ifTailInReach(shortest, spare, budget);
    for (const auto side : {ShortestWay::Side::Left, ShortestWay::Side::Right}) {
        if (!plan)
            plan =
                ifTailInReach(m_shortest.toFoodLeavingLane(m_snake, side, budget), spare, budget);
    }
    // From another side, or to another food.
    for (std::size_t back = 1; back <= std::min<std::size_t>(2, shortest.size()) && !plan; ++back) {
        const std::array avoided{shortest[shortest.size() - back].cell};
        plan = ifTailInReach(m_shortest.toFood(m_snake, budget, avoided), spare, budget);
    }
    return plan || hunger < Hunger::Reckless ? plan : Plan::wholeOf(shortest);
}

std::optional<Plan> Forager::ifTailInReach(const Route& route, int spare, Budget& budget)
{
    if (route.empty())
        return std::nullopt;
    m_snake.advance(route);
    const std::optional<Route> wayOut = m_wayOut.find(m_snake, spare, budget);
    m_snake.rewind(0);
    if (!wayOut)
        return std::nullopt;
    return Plan{joined(route, *wayOut), static_cast<int>(route.size())};
}

/// New food may land on the way out and hold the tail up, so it leaves room for a meal or two.
int Forager::spareFor(Hunger hunger) const
{
    const int meals = hunger == Hunger::Fed ? 2 : hunger == Hunger::Restless ? 1 : 0;
    return meals * m_snake.board().rules().growth;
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
