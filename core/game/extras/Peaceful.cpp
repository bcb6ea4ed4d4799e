#include "core/game/Step.h"

namespace coil {

bool Step::holdBackCrashers()
{
    bool heldAny = false;
    for (Intent& intent : *this) {
        if (intent.crash == Crash::None || !hasMove(*intent.snake) || isDeadlocked(intent))
            continue;
        intent = {.snake = intent.snake,
                  .seat = intent.seat,
                  .target = noCell,
                  .keepsTail = true,
                  .waits = true};
        m_events.waited = heldAny = true;
    }
    return heldAny;
}

/// Snakes whose only move is into the same cell would wait for each other for ever.
bool Step::isDeadlocked(const Intent& intent) const
{
    const auto needsTheCell = [&](const Intent& each) {
        return each.crash == Crash::HeadOn && each.target == intent.target
               && !hasMove(*each.snake, intent.target);
    };
    return needsTheCell(intent) && std::count_if(begin(), end(), needsTheCell) > 1;
}

/// A timed wall and poison will go, so a move that only they bar is worth waiting for.
bool Step::hasMove(const Snake& snake, Cell except) const
{
    const bool leavesTail = m_rules.tail == Tail::Passable && snake.growth == 0;
    return std::any_of(allDirections.begin(), allDirections.end(), [&](Direction heading) {
        const Cell target = m_board.topology().move(snake.head(), heading).target;
        if (heading == opposite(snake.heading()) || target == noCell || target == except)
            return false;
        return m_board.hasSnake(target) ? leavesTail && target == snake.tail()
                                        : m_board.crashAt(target) != Crash::Wall;
    });
}

} // namespace coil
