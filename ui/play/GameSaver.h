#pragma once

#include "core/library/GameKeeper.h"
#include "ui/play/GameSetup.h"

namespace coil {

class Clock;
class PlayMode;

/// Hands every game of the play mode to the keeper, as it goes and when it ends or is left, and
/// brings back the one that the last run did not finish.
class GameSaver : public QObject {
    Q_OBJECT

public:
    /// Takes the stage with an unfinished game of its own kind, by `PlayMode::resume()`, or
    /// returns false.
    using Resumer = std::function<bool(const PlayedReplay& soFar)>;

    GameSaver(PlayMode& play, GameLibrary& library, const Clock& clock);
    ~GameSaver() override;

    GameKeeper& keeper() { return m_keeper; }

    /// For games that need more than their replay to go on, such as rivals or a fixed seed.
    void addResumer(Resumer resumer) { m_resumers << std::move(resumer); }

    /// Stores the finished games that earlier runs could not.
    void recover() { m_keeper.recover(GameKeeper::Resume::No); }
    /// The same, and puts an unfinished game on the stage, paused. If it is a game of `usual`,
    /// at whatever speed and border, so is the next.
    bool recoverAndResume(const CoursePtr& usual);
    /// Gives up all games, the one being played too, to the keeper of the next desktop.
    GameKeeper::Holdings handOver();

private:
    void noteStep();
    void saveProgress();
    void saveEnd(const Replay& replay);

    PlayMode& m_play;
    const Clock& m_clock;
    GameKeeper m_keeper;
    QList<Resumer> m_resumers;
    bool m_hasBegun = false; ///< A game taken over from a replay is none until it moves.
    double m_savedAtMs = 0;
};

} // namespace coil
