#include "core/autopilot/Autopilot.h"

#include "core/autopilot/Navigator.h"

namespace coil {

Autopilot::Autopilot(Role role)
    : m_role(role)
{
}

Autopilot::~Autopilot() = default;
Autopilot::Autopilot(Autopilot&&) noexcept = default;
Autopilot& Autopilot::operator=(Autopilot&&) noexcept = default;

Direction Autopilot::nextTurn(const Board& board, int seat)
{
    const bool isSameSnake =
        m_navigator && m_seen.course == board.course() && m_navigator->seat() == seat;
    const Snake& snake = board.snake(seat);
    if (isSameSnake && followsFromLastTurn(board, snake)) {
        ++m_taken;
        // Rivals move too, so among them no plan outlasts its step.
        if (m_taken == m_plan.firmSteps || !holdsSameThings(board) || board.seats() > 1)
            replan(board);
    } else if (!isSameSnake || !isLastSeen(board, snake)) {
        *this = Autopilot(m_role);
        m_seen.course = board.course();
        m_navigator = std::make_unique<Navigator>(board, seat, m_role == Role::Steering);
        replan(board);
    }
    m_seen.steps = board.steps();
    m_seen.head = snake.body.front();
    m_seen.tail = snake.tail();
    return m_plan.route[m_taken].heading;
}

std::span<const Segment> Autopilot::route() const
{
    return std::span(m_plan.route).first(m_stepsToMeal).subspan(m_taken);
}

bool Autopilot::isWinCertain() const
{
    return m_navigator && m_navigator->isWinCertain();
}

bool Autopilot::holdsSameThings(const Board& board) const
{
    // A bonus or a shrinking food is in nobody's way, so no plan ends for one.
    return board.foods() == m_seen.foods
           && (!board.rules().hasObstacles() || board.items() == m_seen.items);
}

bool Autopilot::isLastSeen(const Board& board, const Snake& snake) const
{
    return board.steps() == m_seen.steps && snake.body.front() == m_seen.head
           && snake.tail() == m_seen.tail && holdsSameThings(board);
}

bool Autopilot::followsFromLastTurn(const Board& board, const Snake& snake) const
{
    return board.steps() == m_seen.steps + 1 && snake.body.front() == m_plan.route[m_taken]
           && (snake.length() == 1 || snake.body[1] == m_seen.head);
}

void Autopilot::replan(const Board& board)
{
    m_plan = m_navigator->plan(board, std::span(m_plan.route).subspan(m_taken));
    m_taken = 0;
    m_seen.foods = board.foods();
    m_seen.items = board.items();
    const auto meal = std::find_if(m_plan.route.begin(), m_plan.route.end() - 1,
                                   [](const Segment& step) { return step.fed; });
    m_stepsToMeal = static_cast<int>(meal - m_plan.route.begin()) + 1;
}

} // namespace coil
