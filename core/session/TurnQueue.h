#pragma once

#include "core/game/TurnSource.h"

#include <deque>

namespace coil {

/// A person's turns, taken one a step, so that quick keys are neither lost nor fatal.
class TurnQueue : public TurnSource {
public:
    /// Judged against the turn before it, or `heading` if none waits: one that would go straight
    /// on or straight back is dropped, and so never delays a real one.
    void push(Direction turn, Direction heading)
    {
        const Direction before = m_turns.empty() ? heading : m_turns.back();
        if (turn != before && turn != opposite(before))
            m_turns.push_back(turn);
    }

    std::optional<Direction> next() const
    {
        return m_turns.empty() ? std::nullopt : std::optional(m_turns.front());
    }

    void clear() { m_turns.clear(); }

    Direction nextTurn(const Board& board, int seat) override
    {
        const Direction turn = next().value_or(board.snake(seat).heading());
        if (!m_turns.empty())
            m_turns.pop_front();
        return turn;
    }

private:
    std::deque<Direction> m_turns;
};

} // namespace coil
