#pragma once

#include "core/autopilot/Plan.h"
#include "core/game/Board.h"

#include <span>

namespace coil {

/// When each cell will be free for one snake, and a virtual copy of that snake to try moves with.
/// Other snakes are obstacles that stay where they are.
class Occupancy {
public:
    /// Puts the virtual snake where the real one is. The board must outlive the searches.
    void reset(const Board& board, int seat);
    /// Makes a cell an obstacle until the next reset.
    void block(Cell cell);

    const Board& board() const { return *m_board; }
    Cell head() const { return now().head.cell; }
    Direction heading() const { return now().head.heading; }
    /// How many moves the virtual snake has made.
    int depth() const { return static_cast<int>(m_states.size()) - 1; }
    bool hasWon() const;

    /// Food that the virtual snake has not eaten.
    bool hasFood(Cell cell) const { return m_board->hasFood(cell) && m_stamps[cell] == 0; }

    /// The move as it will be in the `ahead`th step from now (1 is the next), if the tail is held
    /// up for `delay` more steps than it is known to be. Impossible if it meets a snake.
    Move move(Cell from, Direction heading, int ahead = 1, int delay = 0) const
    {
        const Move found = m_board->topology().move(from, heading);
        if (!found.isPossible() || (found.wraps && !isBorderOpenIn(ahead)))
            return {};
        const int tailMoves = std::max(0, ahead - m_tailLag - now().growth - delay);
        return m_stamps[found.target] < now().tailStamp + tailMoves ? found : Move{};
    }

    /// How many moves lead on from a step, in the `ahead`th step from now.
    int waysOn(const Segment& step, int ahead) const
    {
        int ways = 0;
        for (const int quarters : {0, 1, 3})
            ways += move(step.cell, turnedClockwise(step.heading, quarters), ahead).isPossible()
                        ? 1
                        : 0;
        return ways;
    }

    /// Whether a move crosses a wall that will close again, and so cannot be part of a loop.
    bool isFleeting(const Move& move) const
    {
        return move.wraps && m_board->rules().border == Border::Timed;
    }

    /// Whether the snake's track leads from here to its head, unbroken and with no fleeting move.
    bool isOnTrack(Cell cell) const { return m_stamps[cell] >= now().trackStamp; }

    /// Whether a head that makes this move, and then follows the snake's own track, comes round to
    /// it again with `spare` steps to lose: it can then circle for as long as it likes.
    bool closesLoop(const Move& move, int ahead, int spare) const
    {
        return isOnTrack(move.target) && !isFleeting(move)
               && m_stamps[move.target]
                      < now().tailStamp + ahead - m_tailLag - now().growth - spare;
    }

    /// The move must be possible.
    void advance(Direction heading);
    /// Takes moves for as long as they are possible. True if all were.
    bool advance(std::span<const Segment> route);
    /// Takes back moves until `depth` are left.
    void rewind(int depth);
    /// The moves made since `depth`.
    Route routeSince(int depth) const;

private:
    struct State {
        Segment head;
        int coveredStamp; ///< What the head's cell was stamped before.
        int tailStamp;
        int trackStamp;
        int growth;
        int eaten;
        int stepMs;
        GameTime time;
    };

    const State& now() const { return m_states.back(); }
    int headStamp() const { return m_length + depth(); }
    bool isBorderOpenIn(int ahead) const
    {
        return m_board->rules().isBorderOpenAt(now().time + GameTime{ahead - 1} * now().stepMs);
    }

    const Board* m_board = nullptr;
    int m_length = 0;
    int m_tailLag = 0;
    int m_eatenByOthers = 0;
    /// The real body counts from 1 at the tail, and each virtual move counts on.
    std::vector<int> m_stamps;
    std::vector<State> m_states;
};

} // namespace coil
