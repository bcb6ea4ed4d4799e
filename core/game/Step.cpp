#include "core/game/Step.h"

namespace coil {

StepEvents Step::take(Board& board, Turns turns)
{
    Step step(board);
    step.chooseTargets(turns);
    // A snake that waits keeps its tail where it is, which may stop another.
    do {
        step.judgeCrashes();
    } while (step.m_rules.isPeaceful && step.holdBackCrashers());
    step.moveSurvivors();
    step.judgeEnd();
    step.removeDead();
    return step.m_events;
}

inline Step::Step(Board& board)
    : m_board(board)
    , m_rules(board.rules())
    , m_events{.borderOpen = board.isBorderOpen()}
{
}

inline void Step::chooseTargets(Turns turns)
{
    int seat = 0;
    for (Snake& snake : m_board.m_snakes) {
        if (snake.isAlive()) {
            const Direction asked = turns[seat];
            const Direction heading = asked == opposite(snake.heading()) ? snake.heading() : asked;
            const Move move = m_board.topology().move(snake.head(), heading, m_events.borderOpen);
            const bool eats = move.isPossible() && m_board.hasFood(move.target);
            m_intents[m_living++] = {.snake = &snake,
                                     .seat = seat,
                                     .target = move.target,
                                     .heading = heading,
                                     .crash = move.crash,
                                     .jumps = move.jumps(),
                                     .usesPortal = move.usesPortal,
                                     .eats = eats,
                                     .keepsTail = eats || snake.growth > 0};
        }
        ++seat;
    }
}

inline void Step::judgeCrashes()
{
    for (Intent& intent : *this) {
        if (intent.crash == Crash::None && !intent.waits)
            intent.crash = crashOf(intent);
    }
}

inline Crash Step::crashOf(const Intent& intent) const
{
    if (const Crash crash = m_board.crashAt(intent.target); crash != Crash::None)
        return crash;
    for (const Intent& other : *this) {
        if (&other == &intent)
            continue;
        const bool swap =
            intent.target == other.snake->head() && other.target == intent.snake->head();
        if (swap || other.target == intent.target)
            return Crash::HeadOn;
    }
    if (!m_board.hasSnake(intent.target) || isLeftByTail(intent.target))
        return Crash::None;
    return m_board.seatAt(intent.target) == intent.seat ? Crash::OwnBody : Crash::OtherSnake;
}

bool Step::isLeftByTail(Cell cell) const
{
    return m_rules.tail == Tail::Passable
           && std::any_of(begin(), end(), [cell](const Intent& intent) {
                  return !intent.keepsTail && intent.snake->tail() == cell;
              });
}

inline void Step::moveSurvivors()
{
    m_board.m_time += m_board.nextStepMs();
    ++m_board.m_steps;

    // Every tail before any head, since a head may take a cell that a tail leaves.
    for (const Intent& intent : *this) {
        if (intent.crash == Crash::None && !intent.keepsTail)
            pullTail(*intent.snake);
    }
    for (const Intent& intent : *this) {
        Snake& snake = *intent.snake;
        if (intent.crash != Crash::None) {
            snake.crash = intent.crash;
            snake.crashHeading = intent.heading;
            m_events.crashed = true;
            continue;
        }
        if (intent.waits)
            continue;
        snake.body.push_front({intent.target, intent.heading, intent.jumps, intent.eats});
        ++snake.moves;
        if (intent.eats)
            eat(snake);
        if (intent.keepsTail)
            --snake.growth;
        if (m_board.hasItem(intent.target))
            takeItem(snake);
        m_board.fill(intent.target, intent.seat);
        m_events.usedPortal = m_events.usedPortal || intent.usesPortal;
    }
}

void Step::eat(Snake& snake)
{
    m_board.removeFood(snake.head());
    snake.growth += m_rules.growth;
    snake.score += m_rules.points;
    ++snake.eaten;
    ++m_board.m_eatenByAll;
    m_events.ate = true;
}

void Step::takeItem(Snake& snake)
{
    const Item item = m_board.removeItem(snake.head());
    if (item.kind == Item::Kind::Bonus) {
        snake.score += item.worthAt(m_board.time(), m_rules.points);
        m_events.tookBonus = true;
    } else if (item.kind == Item::Kind::Shrink) {
        shrink(snake);
    }
}

void Step::shrink(Snake& snake)
{
    const int ungrown = std::min(snake.growth, m_rules.shrinkBy);
    snake.growth -= ungrown;
    for (int cells = m_rules.shrinkBy - ungrown; cells > 0 && snake.length() > 1; --cells)
        pullTail(snake);
    m_events.shrank = true;
}

inline void Step::pullTail(Snake& snake)
{
    m_board.clear(snake.tail());
    snake.body.pop_back();
}

inline void Step::judgeEnd()
{
    const auto survives = [](const Intent& intent) { return intent.crash == Crash::None; };
    const auto survivors = std::count_if(begin(), end(), survives);
    if (survivors == 0) {
        m_board.m_outcome = m_board.seats() == 1 ? Outcome::Crashed : Outcome::Draw;
        return;
    }
    for (const Intent& intent : *this) {
        const Snake& snake = *intent.snake;
        const bool wins = (m_rules.goal != Rules::fillGoal && snake.eaten >= m_rules.goal)
                          || (intent.keepsTail && snake.length() >= m_board.room())
                          || (m_events.crashed && survivors == 1);
        if (!wins || !survives(intent))
            continue;
        const bool isFirst = !m_board.isOver();
        m_board.m_outcome = isFirst ? Outcome::Won : Outcome::Draw;
        m_board.m_winner = isFirst ? std::optional(intent.seat) : std::nullopt;
    }
}

inline void Step::removeDead()
{
    if (!m_events.crashed || m_board.isOver())
        return;
    for (const Intent& intent : *this) {
        if (intent.crash == Crash::None)
            continue;
        for (const Segment& segment : intent.snake->body) {
            // Another head may have taken the cell that its tail was leaving.
            if (m_board.seatAt(segment.cell) == intent.seat)
                m_board.clear(segment.cell);
        }
    }
}

} // namespace coil
