#pragma once

#include "core/game/Replay.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace coil {

/// What the autopilot made of a level.
struct Proof {
    int games = 0;
    int wins = 0;
    int unfinished = 0; ///< Games that reached the limit on steps.
    /// The median win, which is the par; with no win, the game with the best score.
    Replay typical;
};

/// Has the autopilot play a level on several seeds, off the GUI thread.
class Prover : public QObject {
    Q_OBJECT

public:
    static constexpr int games = 10;
    static constexpr std::int64_t maxSteps = 2'000'000;

    explicit Prover(QObject* parent = nullptr);
    ~Prover() override;

    /// The course must be playable.
    void start(const CoursePtr& course);
    void cancel();

signals:
    void progressed(int gamesPlayed);
    void finished(const coil::Proof& proof);

private:
    void conclude();

    QThreadPool m_players;
    QFutureWatcher<Replay> m_games;
    std::shared_ptr<std::atomic_bool> m_isCancelled = std::make_shared<std::atomic_bool>();
};

} // namespace coil
