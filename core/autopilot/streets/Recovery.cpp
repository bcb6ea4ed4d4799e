#include "core/autopilot/streets/Recovery.h"

#include "core/autopilot/streets/Cycle.h"
#include "core/autopilot/streets/Paver.h"

namespace coil {
namespace {

constexpr int cellsToPave = 100'000;
constexpr int nodesForWalks = 60'000;
constexpr int nodesForWaysOut = 150'000;

/// A snake of one cell has no neck to stop it from planning a turn straight back.
bool wouldReverse(const Board& board, const Streets& streets)
{
    const Snake& snake = board.snake(0);
    const Cell behind = board.topology().move(snake.head(), opposite(snake.heading())).target;
    return snake.length() == 1 && behind != noCell
           && streets.exitBetween(streets.placeOf(snake.head()), streets.placeOf(behind));
}

} // namespace

Recovery::Recovery(const Board& board)
{
    // The streets' proof needs every cell to stay open.
    if (board.seats() > 1 || board.rules().hasObstacles())
        return;
    Budget budget(cellsToPave);
    for (const Layout& layout : layoutsFor(board, board.snake(0))) {
        if (budget.isSpent())
            break;
        budget.spend(board.map().cellCount());
        if (std::optional<Streets> streets = pave(*board.course(), layout))
            m_layouts.push_back(*std::move(streets));
    }
}

const Streets* Recovery::soundStreets(const Board& board)
{
    const auto found =
        std::find_if(m_layouts.begin(), m_layouts.end(), [&](const Streets& streets) {
            return !wouldReverse(board, streets) && completeCycle(streets, board.snake(0).body);
        });
    return found == m_layouts.end() ? nullptr : &*found;
}

std::optional<Plan> Recovery::plan(const Board& board)
{
    if (m_layouts.empty())
        return std::nullopt;
    const Snake& snake = board.snake(0);
    if (snake.eaten != m_eaten) {
        m_eaten = snake.eaten;
        m_tryingSince = board.steps();
    }
    constexpr int lapsOfPatience = 10;
    if (board.steps() - m_tryingSince > lapsOfPatience * (snake.length() + snake.growth))
        return std::nullopt;

    m_snake.reset(board, 0);
    Budget budget(nodesForWaysOut);
    for (const Attempt& attempt : attemptsOn(board)) {
        if (attempt.stepsShort == 0 && m_snake.advance(attempt.route))
            return Plan::wholeOf(attempt.route);
        m_snake.rewind(0);
        if (std::optional<Plan> plan = safePartOf(attempt.route, budget))
            return plan;
    }
    return std::nullopt;
}

/// The best first.
std::vector<Recovery::Attempt> Recovery::attemptsOn(const Board& board)
{
    const Snake& snake = board.snake(0);
    std::vector<Attempt> attempts;
    for (const Streets& streets : m_layouts) {
        const int need = m_trail.resetAndJudge(streets, snake);
        for (const Exit preferred : bothExits) {
            Budget budget(std::min(nodesForWalks / static_cast<int>(m_layouts.size()), 40 * need));
            m_walker.find(m_trail, {.need = need, .preferred = preferred}, budget);
            Route route = streets.routeThrough(board, snake.head(), m_walker.walk());
            if (route.empty())
                continue;
            const int stepsShort = need - static_cast<int>(route.size());
            attempts.push_back({std::move(route), stepsShort});
        }
    }
    std::stable_sort(attempts.begin(), attempts.end(), [](const Attempt& a, const Attempt& b) {
        return a.stepsShort < b.stepsShort;
    });
    return attempts;
}

std::optional<Plan> Recovery::safePartOf(const Route& route, Budget& budget)
{
    const int spare = m_snake.board().rules().growth;
    m_snake.advance(route);
    for (int steps = m_snake.depth(); steps > 0; steps = steps * 3 / 4) {
        m_snake.rewind(steps);
        if (const std::optional<Route> wayOut = m_wayOut.find(m_snake, spare, budget))
            return Plan{joined(m_snake.routeSince(0), *wayOut), steps};
    }
    m_snake.rewind(0);
    return std::nullopt;
}

} // namespace coil
