#include "core/autopilot/rivals/Territory.h"

namespace coil {

Territory::Share Territory::after(const Occupancy& snake, int seat, Cell target, Budget& budget)
{
    const Board& board = snake.board();
    m_claims.clear(board.map().cellCount());
    m_queue.clear();
    claim(target, 1, Own);
    for (int other = 0; other < board.seats(); ++other) {
        if (other != seat && board.snake(other).isAlive())
            claimAround(snake, board.snake(other).head(), 1, Others);
    }

    Share share;
    std::size_t next = 0;
    for (; next < m_queue.size() && !budget.isSpent(); ++next) {
        budget.spend();
        const Cell cell = m_queue[next];
        const int ahead = m_claims[cell] >> claimantBits;
        const int claimant = m_claims[cell] & Both;
        share.own += claimant == Own ? 1 : 0;
        share.others += claimant == Others ? 1 : 0;
        if (claimant != Others && share.stepsToFood == 0 && snake.hasFood(cell))
            share.stepsToFood = ahead;
        claimAround(snake, cell, ahead + 1, claimant);
    }
    share.isWhole = next == m_queue.size();
    return share;
}

inline void Territory::claimAround(const Occupancy& snake, Cell from, int ahead, int claimant)
{
    for (const Direction heading : allDirections) {
        if (const Move move = snake.move(from, heading, ahead); move.isPossible())
            claim(move.target, ahead, claimant);
    }
}

inline void Territory::claim(Cell cell, int ahead, int claimant)
{
    const int earlier = m_claims[cell];
    if (earlier == 0)
        m_queue.push_back(cell);
    if (earlier == 0 || earlier >> claimantBits == ahead)
        m_claims.set(cell, earlier | (ahead << claimantBits) | claimant);
}

} // namespace coil
