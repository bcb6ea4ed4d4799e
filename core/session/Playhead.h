#pragma once

#include "core/session/Timeline.h"

namespace coil {

/// Follows a recording by a game time that comes from elsewhere: a race's, or an animation's.
class Playhead {
public:
    explicit Playhead(TimelinePtr timeline, std::int64_t step = 0)
        : m_timeline(std::move(timeline))
        , m_game(m_timeline->gameAt(step))
    {
    }

    const Board& board() const { return m_game.board(); }
    /// How much of the latest step has passed, as in GameModel.
    double fraction() const { return m_fraction; }

    /// Forwards only. It stops at the recording's end.
    void advanceTo(GameTime time)
    {
        m_stepMs = m_timeline->playUntil(m_game, time).value_or(m_stepMs);
        m_fraction = std::clamp(1 - double(board().time() - time) / m_stepMs, 0.0, 1.0);
    }

private:
    TimelinePtr m_timeline;
    Game m_game;
    int m_stepMs = 1;
    double m_fraction = 1;
};

} // namespace coil
