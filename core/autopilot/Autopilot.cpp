#include "core/autopilot/Autopilot.h"

#include "core/autopilot/Forager.h"

namespace coil {

/// All that the autopilot remembers about the game that it is playing.
struct Autopilot::Flight {
    Flight(const Board& board, int ownSeat)
        : course(board.course())
        , seat(ownSeat)
    {
    }

    bool isAt(const Board& board) const
    {
        const Snake& snake = board.snake(seat);
        return board.steps() == steps && snake.body.front() == head && snake.tail() == tail
               && board.foods() == foods;
    }

    bool leadsTo(const Board& board) const
    {
        const Snake& snake = board.snake(seat);
        return board.steps() == steps + 1 && snake.head() == plan.route[taken].cell
               && (snake.length() == 1 || snake.body[1].cell == head.cell);
    }

    void follow(const Board& board)
    {
        // Rivals move too, so with them no plan outlasts its step.
        if (taken >= plan.firmSteps || board.foods() != foods || board.seats() > 1) {
            plan = forager.plan(board, seat, std::span(plan.route).subspan(taken));
            taken = 0;
            foods = board.foods();
            const auto meal = std::find_if(plan.route.begin(), plan.route.end(),
                                           [](const Segment& step) { return step.fed; });
            shownSteps = std::min(meal - plan.route.begin() + 1, std::ssize(plan.route));
        }
        steps = board.steps();
        head = board.snake(seat).body.front();
        tail = board.snake(seat).tail();
    }

    CoursePtr course;
    int seat;
    Forager forager;

    Plan plan;
    int taken = 0;
    std::ptrdiff_t shownSteps = 0;

    // The board last shown.
    std::int64_t steps = 0;
    Segment head;
    Cell tail = noCell;
    std::vector<Food> foods;
};

Autopilot::Autopilot() = default;
Autopilot::~Autopilot() = default;
Autopilot::Autopilot(Autopilot&&) noexcept = default;
Autopilot& Autopilot::operator=(Autopilot&&) noexcept = default;

Direction Autopilot::nextTurn(const Board& board, int seat)
{
    const bool isSameSnake =
        m_flight && m_flight->course == board.course() && m_flight->seat == seat;
    if (isSameSnake && m_flight->leadsTo(board))
        ++m_flight->taken;
    else if (!isSameSnake || !m_flight->isAt(board))
        m_flight = std::make_unique<Flight>(board, seat);
    else
        return route().front().heading;
    m_flight->follow(board);
    return route().front().heading;
}

std::span<const Segment> Autopilot::route() const
{
    if (!m_flight)
        return {};
    return std::span(m_flight->plan.route).first(m_flight->shownSteps).subspan(m_flight->taken);
}

bool Autopilot::isWinCertain() const
{
    return false;
}

} // namespace coil
