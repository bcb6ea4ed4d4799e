#include "core/autopilot/search/LongWay.h"

namespace coil {

LongWay::Found LongWay::find(Occupancy& snake, int spare, Budget& budget)
{
    constexpr int nodesPerMove = 4; // It looks at every neighbour's neighbours.
    const int start = snake.depth();
    Found found;
    m_visits.clear(snake.board().map().cellCount());
    m_deepestVisit.clear(snake.board().map().cellCount());
    m_stack.assign(1, choicesOf(snake, spare));
    const auto keepIfLongest = [&] {
        if (found.isEndless || snake.depth() - start > std::ssize(found.route)) {
            found.route = snake.routeSince(start);
            budget.spend(static_cast<int>(found.route.size()) / nodesPerMove);
        }
    };

    while (!m_stack.empty() && !found.isEndless && !budget.isSpent()) {
        Choices& choices = m_stack.back();
        if (choices.count == 0) {
            keepIfLongest();
            m_stack.pop_back();
            snake.rewind(std::max(start, snake.depth() - 1));
            continue;
        }
        const Direction heading = choices.headings[--choices.count];
        const Move move = snake.move(snake.head(), heading);
        const bool closesLoop = snake.closesLoop(move, 1, spare);
        if (!closesLoop && !isWorthVisiting(move.target, snake.depth() + 1))
            continue;
        budget.spend(nodesPerMove);
        snake.advance(heading);
        m_visits.set(move.target, m_visits[move.target] + 1);
        m_deepestVisit.set(move.target, snake.depth());
        m_stack.push_back(choicesOf(snake, spare));
        found.isEndless = closesLoop || snake.hasWon();
    }
    keepIfLongest();
    snake.rewind(start);
    return found;
}

/// A cell that led nowhere gets another look only later on, when more has come free, and only a few
/// times, or one small pocket would swallow the whole budget.
bool LongWay::isWorthVisiting(Cell cell, int depth) const
{
    constexpr int mostVisits = 3;
    return m_deepestVisit[cell] < depth && m_visits[cell] < mostVisits;
}

LongWay::Choices LongWay::choicesOf(const Occupancy& snake, int spare)
{
    Choices choices;
    std::array<int, 3> openness{};
    for (const int quarters : {3, 1, 0}) {
        const Direction heading = turnedClockwise(snake.heading(), quarters);
        const Move move = snake.move(snake.head(), heading);
        if (!move.isPossible())
            continue;
        const int ways =
            snake.closesLoop(move, 1, spare) ? -1 : snake.waysOn({move.target, heading}, 2);
        int place = choices.count++;
        for (; place > 0 && openness[place - 1] < ways; --place) {
            openness[place] = openness[place - 1];
            choices.headings[place] = choices.headings[place - 1];
        }
        openness[place] = ways;
        choices.headings[place] = heading;
    }
    return choices;
}

} // namespace coil
