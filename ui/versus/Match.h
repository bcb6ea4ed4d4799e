#pragma once

#include "core/design/Seating.h"
#include "ui/play/GameSetup.h"
#include "ui/versus/MatchPlan.h"

namespace coil {

/// A plan being played: the rounds so far, and the one to come.
class Match {
public:
    /// The arena must have a start for each snake.
    Match(MatchPlan plan, CoursePtr arena);
    /// The match that an unfinished round belongs to: the remembered one, or if that has other
    /// players a new one for these.
    static Match around(const Replay& round);
    void remember() const;

    const MatchPlan& plan() const { return m_plan; }
    int roundsPlayed() const { return static_cast<int>(m_winners.size()); }
    int winsOf(int seat) const { return static_cast<int>(m_winners.count(seat)); }
    /// Whether the next round may end the match.
    bool isAtMatchPoint() const;
    bool isOver() const;

    /// A draw has no winner.
    void addRound(std::optional<int> winner) { m_winners << winner.value_or(nobody); }
    void beginAgain() { m_winners.clear(); }

    /// After the match's end, the first round of a rematch.
    GameSetup nextRound() const;

private:
    static constexpr int nobody = -1;

    int mostWins() const;

    MatchPlan m_plan;
    Seating m_seating;
    QList<int> m_winners;
};

} // namespace coil
