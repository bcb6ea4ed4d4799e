#pragma once

#include "core/session/GameModel.h"

namespace coil {

/// Keeps the replay of the game that a model runs.
class Recorder : public QObject {
    Q_OBJECT

public:
    explicit Recorder(const GameModel& model, QObject* parent = nullptr);

    /// Starts from a game's seats and the turns that it has taken already, if any.
    void begin(Replay soFar) { m_replay = std::move(soFar); }
    /// Marks a person's seat as having had help.
    void markAssisted(int seat);
    void rename(int seat, std::string name) { m_replay.seats[seat].name = std::move(name); }

    /// Up to the last step taken.
    const Replay& replay() const { return m_replay; }

signals:
    void finished(const coil::Replay& replay);
    /// A seat has had help for the first time.
    void assisted();

private:
    void record(Turns turns);

    const GameModel& m_model;
    Replay m_replay;
};

} // namespace coil
