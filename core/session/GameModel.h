#pragma once

#include "core/game/Replay.h"
#include "core/game/TurnSource.h"
#include "core/session/Clock.h"

#include <QObject>
#include <QTimer>

#include <limits>

namespace coil {

/// Runs a game in real time. A step is taken first and drawn afterwards: while `fraction()` goes
/// from 0 to 1, the snakes glide to where the board already has them.
class GameModel : public QObject {
    Q_OBJECT

public:
    enum class State { Ready, CountingIn, Running, Paused, Over };
    Q_ENUM(State)

    static constexpr int countInBeats = 3;
    static constexpr int beatMs = 400;
    /// A longer gap between frames is a stall, which no player could have steered through.
    static constexpr int stallMs = 300;
    static constexpr double fastestRate = std::numeric_limits<double>::infinity();

    explicit GameModel(const Clock& clock, QObject* parent = nullptr);

    /// One source a seat, each outliving the game. A game that has begun starts out paused, and
    /// any game pauses for good at `lastStep`.
    void load(Game game, std::vector<TurnSource*> sources,
              std::int64_t lastStep = Replay::maxSteps);
    void setSource(int seat, TurnSource* source) { m_sources[seat] = source; }

    bool hasGame() const { return m_game.has_value(); }
    const Game& game() const { return *m_game; }
    const Board& board() const { return m_game->board(); }

    State state() const { return m_state; }
    bool isUnderWay() const { return m_state == State::Running || m_state == State::CountingIn; }
    bool isTicking() const { return m_timer.isActive(); }
    /// During the count-in: 3, 2, 1.
    int beatsLeft() const;

    double fraction() const { return m_shownMs / m_stepMs; }
    /// The game time of what is drawn, which trails the board's by up to a step.
    GameTime shownTime() const { return board().time() - GameTime(m_stepMs - m_shownMs); }

    double rate() const { return m_rate; }
    void setRate(double rate) { m_rate = rate; }
    void setFrameRate(double hertz);
    /// Off when no person steers: lost time is then simply skipped.
    void setPausesOnStall(bool pauses) { m_pausesOnStall = pauses; }

public slots:
    void run();
    void countIn();
    void pause();
    /// Takes one step at once, and leaves the game paused.
    void stepOnce();
    /// Catches up with the clock. The timer calls it once a frame.
    void tick();

signals:
    void loaded();
    void stateChanged(coil::GameModel::State state);
    void beat(int beatsLeft);
    void stepped(coil::Turns turns, coil::StepEvents events);
    /// There is something new to draw; any number of steps may have been taken since the last.
    void frame();

private:
    void setState(State state);
    void startTicking();
    void tickCountIn(double elapsedMs);
    void tickSteps(double elapsedMs);
    bool canStep() const;
    bool areSourcesReady() const;
    void step();

    const Clock& m_clock;
    QTimer m_timer;
    std::optional<Game> m_game;
    std::vector<TurnSource*> m_sources;
    std::int64_t m_lastStep = 0;
    State m_state = State::Ready;
    double m_rate = 1;
    bool m_pausesOnStall = true;
    double m_lastTickMs = 0;
    double m_countInLeftMs = 0;
    double m_stepMs = 1;  ///< The length of the step being drawn.
    double m_shownMs = 1; ///< How much of it has been drawn.
};

} // namespace coil
