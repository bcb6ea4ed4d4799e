#pragma once

#include "core/autopilot/Autopilot.h"
#include "core/session/GameModel.h"

#include <QFutureWatcher>

#include <deque>
#include <span>

namespace coil {

/// The autopilot of a live game's first seat, thinking on another thread so that planning never
/// costs a frame. It plays ahead on a copy of the game, and starts again if the real one takes
/// another turn. The pilot is still shown only one board at a time, so it makes the very moves
/// that it makes anywhere else.
class BackgroundPilot : public QObject, public TurnSource {
    Q_OBJECT

public:
    /// What the pilot makes of one board.
    struct Advice {
        std::shared_ptr<const Route> plan; ///< Shared by the steps along it.
        int stepsTaken = 0;
        bool isWinCertain = false;

        /// From the next move on.
        std::span<const Segment> route() const { return std::span(*plan).subspan(stepsTaken); }
        Direction turn() const { return route().front().heading; }
    };

    /// For the game that the model has now, which it follows from step to step.
    BackgroundPilot(const GameModel& model, Autopilot::Role role, QObject* parent = nullptr);

    /// For the model's board; null while the pilot is still thinking, and after the end.
    const Advice* advice() const { return m_ahead.empty() ? nullptr : &m_ahead.front(); }

    bool isReady(const Board& board, int seat) override;
    Direction nextTurn(const Board& board, int seat) override;

signals:
    /// `advice()` was null, and is no longer.
    void caughtUp();

private:
    class Rehearsal;

    void follow(Turns turns);
    void think();
    void takeThoughts();

    const GameModel& m_model;
    Autopilot::Role m_role;
    /// Null once the real game has left it. While a job runs, only that job touches it.
    std::shared_ptr<Rehearsal> m_rehearsal;
    QFutureWatcher<std::vector<Advice>> m_job;
    bool m_isThinking = false;
    std::deque<Advice> m_ahead;
    qsizetype m_stepsFollowed = 0;
};

} // namespace coil
