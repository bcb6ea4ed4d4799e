#include "core/autopilot/streets/StreetPilot.h"

#include "core/autopilot/streets/Cycle.h"
#include "core/autopilot/streets/Weights.h"

namespace coil {

StreetPilot::StreetPilot(const Streets& streets)
    : m_streets(streets)
{
}

std::optional<Plan> StreetPilot::plan(const Board& board, Budget budget)
{
    if (!canGoOn(board))
        return std::nullopt;
    m_trail.reset(m_streets, board.snake(0));
    const Trip trip = tripFor(board);
    std::optional<Way> way = board.foods().empty() ? std::nullopt : m_planner.plan(trip, budget);
    if (!way && m_need == 0) {
        m_planEnd.reset();
        return takeCycle(board);
    }
    Plan plan = way ? takeWay(board, *std::move(way)) : takeEscape(board);
    m_planEnd = trip.isStrict ? std::nullopt : std::optional(board.steps() + plan.firmSteps);
    m_cycleSteps = 0;
    return plan;
}

bool StreetPilot::isWinCertain(const Board& board) const
{
    const Rules& rules = board.rules();
    const bool gains = rules.goal != Rules::fillGoal || rules.shrinkEvery == 0
                       || std::int64_t{rules.growth} * rules.shrinkEvery > rules.shrinkBy;
    return gains && canFinish(board);
}

bool StreetPilot::canFinish(const Board& board) const
{
    const Rules& rules = board.rules();
    const Snake& snake = board.snake(0);
    if (m_streets.twins.corner == noCell)
        return true;
    // The cycle is one cell short: the snake must fill it, go round, and eat in the other twin.
    if (rules.tail == Tail::Passable && rules.growth == 1 && snake.growth == 0)
        return true;
    const std::int64_t lengthBeforeGoal =
        snake.length() + snake.growth + std::int64_t{rules.growth} * (rules.goal - snake.eaten - 1);
    return rules.goal != Rules::fillGoal && lengthBeforeGoal < m_streets.placeCount;
}

bool StreetPilot::canGoOn(const Board& board) const
{
    const Snake& snake = board.snake(0);
    const bool isAsPlanned = m_planEnd.value_or(board.steps()) == board.steps()
                             && (m_need == 0 || board.foods().size() == 1);
    return isAsPlanned
           && (snake.length() + snake.growth < m_streets.placeCount || canFinish(board));
}

Trip StreetPilot::tripFor(const Board& board)
{
    const Rules& rules = board.rules();
    const bool mayEscape =
        allowsEscapes(rules) && board.foods().size() == 1 && board.snake(0).growth == 0;
    const int grace = std::min<int>(weights::mostGrace, (m_streets.placeCount - m_trail.length())
                                                            * weights::gracePerFreeCell);
    return {.board = board,
            .trail = m_trail,
            .need = m_need,
            .grace = mayEscape ? grace : 0,
            .isStrict = std::ssize(board.foods()) < rules.food};
}

Plan StreetPilot::takeWay(const Board& board, Way way)
{
    m_need = way.need;
    m_escapes = std::move(way.escapes);
    countNeedFromMeal(static_cast<int>(way.places.size()));
    return Plan::wholeOf(m_streets.routeThrough(board, board.snake(0).head(), way.places));
}

Plan StreetPilot::takeEscape(const Board& board)
{
    const auto hasFood = [&](Cell place) { return m_streets.hasFood(board, place); };
    const bool isFirstClear = std::none_of(m_escapes[0].begin(), m_escapes[0].end(), hasFood);
    Plan plan = Plan::wholeOf(
        m_streets.routeThrough(board, board.snake(0).head(), m_escapes[isFirstClear ? 0 : 1]));
    if (plan.route.back().fed) {
        // The food was on the stretch that they share, and what is left of them still holds.
        for (std::vector<Cell>& escape : m_escapes)
            escape.erase(escape.begin(), escape.begin() + plan.firmSteps);
        countNeedFromMeal(plan.firmSteps);
    } else {
        m_need = 0;
    }
    return plan;
}

std::optional<Plan> StreetPilot::takeCycle(const Board& board)
{
    const Snake& snake = board.snake(0);
    const std::optional<std::vector<Cell>> next = completeCycle(m_streets, snake.body);
    if (!next)
        return std::nullopt;
    // The planner gets another try after a stretch. The next cycle may be a different one, so the
    // stretch doubles until one is sure to reach the food.
    const int firstStretch = std::max(board.map().width(), board.map().height()) / 2;
    const int stretch = board.foods().empty() ? 0 : 2 * m_cycleSteps;
    m_cycleSteps = std::min(std::max(firstStretch, stretch), m_streets.placeCount);
    std::vector<Cell> places{(*next)[m_trail.head()]};
    while (std::ssize(places) < m_cycleSteps)
        places.push_back((*next)[places.back()]);
    Plan plan = Plan::wholeOf(m_streets.routeThrough(board, snake.head(), places));
    if (plan.route.back().fed)
        m_cycleSteps = 0;
    return plan;
}

void StreetPilot::countNeedFromMeal(int mealStep)
{
    // The tail moves in every step but the one that eats.
    m_need = m_need > mealStep ? m_need - (mealStep - 1) : 0;
}

} // namespace coil
