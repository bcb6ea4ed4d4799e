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
    /// The match that an unfinished round belongs to: the remembered one if it is that one's
    /// latest round, or else a new one for the same players.
    static Match around(const Replay& round);
    /// The remembered match, if it has a score and no winner, and its arena can still be played.
    static std::optional<Match> unfinished();
    void remember() const;

    const MatchPlan& plan() const { return m_plan; }
    int roundsPlayed() const { return static_cast<int>(m_winners.size()); }
    int winsOf(int seat) const { return static_cast<int>(m_winners.count(seat)); }
    /// Whether the next round may end the match.
    bool isAtMatchPoint() const;
    bool isOver() const;

    /// After the match's end, begins a rematch.
    void beginRound(Seed seed);
    /// A draw has no winner.
    void addRound(std::optional<int> winner) { m_winners << winner.value_or(nobody); }
    void beginAgain() { m_winners.clear(); }

    /// After the match's end, the first round of a rematch.
    GameSetup nextRound() const;

private:
    static constexpr int nobody = -1;

    /// With the remembered plan and score.
    static Match rememberedIn(CoursePtr arena);

    int mostWins() const;

    MatchPlan m_plan;
    Seating m_seating;
    QList<int> m_winners;
    Seed m_roundSeed = 0; ///< Tells the latest round from those of other matches.
};

} // namespace coil
