#pragma once

#include "core/game/PlayedReplay.h"

#include <functional>

namespace coil {

/// A replay that has been played through once, leaving snapshots from which any of its moments is
/// quick to reach. It never changes, so threads may share one.
class Timeline {
public:
    /// Is told the steps played so far, and says whether to go on.
    using Progress = std::function<bool(std::int64_t steps)>;

    /// Ends where the game does, the turns run out or `progress` says no.
    explicit Timeline(Replay replay, const Progress& progress = {});

    const Replay& replay() const { return m_replay; }
    /// As played, which an altered replay's own result is not.
    const GameResult& result() const { return m_result; }
    std::int64_t steps() const { return m_result.steps; }

    /// The steps, in order, in which any snake ate, and in which any crashed.
    const std::vector<std::int64_t>& meals() const { return m_meals; }
    const std::vector<std::int64_t>& crashes() const { return m_crashes; }

    /// The game after so many steps, or at its nearer end.
    Game gameAt(std::int64_t step) const;
    /// The replay as if it had been left after so many steps.
    PlayedReplay cutAt(std::int64_t step) const;
    /// The first step that ends at or after `time`, or else the last.
    std::int64_t stepAt(GameTime time) const;
    /// Plays `game` on to that step. Returns the step's length, unless the game was there already.
    std::optional<int> playUntil(Game& game, GameTime time) const;

private:
    Replay m_replay;
    std::int64_t m_stepsApart;
    std::vector<Game> m_snapshots;
    std::vector<std::int64_t> m_meals;
    std::vector<std::int64_t> m_crashes;
    Splits m_splits;
    GameResult m_result;
};

using TimelinePtr = std::shared_ptr<const Timeline>;

} // namespace coil
