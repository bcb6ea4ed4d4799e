#pragma once

#include "core/session/GameModel.h"
#include "core/session/Timeline.h"

namespace coil {

/// Plays a recording on a model of its own, which is shown just as a live game's is.
class ReplayPlayer : private TurnSource {
public:
    explicit ReplayPlayer(const Clock& clock);

    /// At its start, and not yet playing.
    void load(TimelinePtr timeline);

    /// Null until one is loaded; all below needs one.
    const TimelinePtr& timeline() const { return m_timeline; }
    GameModel& model() { return m_model; }
    const GameModel& model() const { return m_model; }

    std::int64_t position() const { return m_model.board().steps(); }
    bool isAtEnd() const { return position() == m_timeline->steps(); }

    /// From the start, if it is at the end.
    void play();
    /// Plays on from there if it was playing.
    void seek(std::int64_t step);
    /// Both pause.
    void stepBack();
    void stepForward();
    /// With no more meals that way, these go to the start or the end.
    void seekPreviousMeal();
    void seekNextMeal();

private:
    Direction nextTurn(const Board& board, int seat) override;

    TimelinePtr m_timeline;
    GameModel m_model;
};

} // namespace coil
