#include "core/autopilot/search/Occupancy.h"

#include <limits>
#include <utility>

namespace coil {

void Occupancy::reset(const Board& board, int seat)
{
    const Snake& snake = board.snake(seat);
    m_board = &board;
    m_length = snake.length();
    m_tailLag = board.rules().tail == Tail::Solid ? 1 : 0;
    m_stamps.assign(board.map().cellCount(), 0);

    for (const Cell wall : board.risenWalls())
        block(wall);
    for (const Item& item : board.items()) {
        if (board.isObstacle(item.cell))
            block(item.cell);
    }

    m_eatenByOthers = 0;
    for (const Snake& other : board.snakes()) {
        if (&other == &snake)
            continue;
        m_eatenByOthers += other.eaten;
        if (other.isAlive()) {
            for (const Segment& segment : other.body)
                block(segment.cell);
        }
    }

    int stamp = m_length;
    int trackStamp = 1;
    for (const Segment& segment : snake.body) {
        if (segment.jumped && stamp > trackStamp) {
            const Cell from = snake.body[m_length - stamp + 1].cell;
            if (isFleeting(board.topology().move(from, segment.heading)))
                trackStamp = stamp;
        }
        m_stamps[segment.cell] = stamp--;
    }
    m_states.assign(1, {.head = snake.body.front(),
                        .coveredStamp = 0,
                        .tailStamp = 1,
                        .trackStamp = trackStamp,
                        .growth = snake.growth,
                        .eaten = snake.eaten,
                        .stepMs = board.nextStepMs(),
                        .time = board.time()});
}

void Occupancy::block(Cell cell)
{
    m_stamps[cell] = std::numeric_limits<int>::max();
}

bool Occupancy::hasWon() const
{
    const int goal = m_board->rules().goal;
    return (goal != Rules::fillGoal && now().eaten >= goal)
           || headStamp() - now().tailStamp + 1 >= m_board->room();
}

void Occupancy::advance(Direction heading)
{
    const Rules& rules = m_board->rules();
    const Move taken = m_board->topology().move(head(), heading);
    State next = now();
    next.head = {taken.target, heading, taken.jumps(), hasFood(taken.target)};
    next.coveredStamp = std::exchange(m_stamps[taken.target], headStamp() + 1);
    next.time += next.stepMs;
    if (next.head.fed) {
        next.growth += rules.growth;
        next.stepMs = rules.stepMsAfter(m_eatenByOthers + ++next.eaten);
    }
    if (next.growth > 0)
        --next.growth;
    else
        ++next.tailStamp;
    next.trackStamp =
        std::max(next.trackStamp, (isFleeting(taken) ? headStamp() : next.coveredStamp) + 1);
    m_states.push_back(next);
}

bool Occupancy::advance(std::span<const Segment> route)
{
    return std::all_of(route.begin(), route.end(), [&](const Segment& step) {
        if (step.heading == opposite(heading()) || move(head(), step.heading).target != step.cell)
            return false;
        advance(step.heading);
        return true;
    });
}

void Occupancy::rewind(int depth)
{
    while (this->depth() > depth) {
        m_stamps[head()] = now().coveredStamp;
        m_states.pop_back();
    }
}

Route Occupancy::routeSince(int depth) const
{
    Route route;
    for (const State& state : std::span(m_states).subspan(depth + 1))
        route.push_back(state.head);
    return route;
}

} // namespace coil
