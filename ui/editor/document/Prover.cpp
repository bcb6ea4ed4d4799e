#include "ui/editor/document/Prover.h"

#include "core/autopilot/AutopilotGame.h"

#include <QtConcurrentMap>

#include <numeric>

namespace coil {

Prover::Prover(QObject* parent)
    : QObject(parent)
{
    // A pool of its own with a core to spare, so that drawing and the live checks go on.
    m_players.setMaxThreadCount(std::max(1, QThread::idealThreadCount() - 1));
    connect(&m_games, &QFutureWatcherBase::progressValueChanged, this, &Prover::progressed);
    connect(&m_games, &QFutureWatcherBase::finished, this, &Prover::conclude);
}

Prover::~Prover()
{
    cancel();
    m_players.waitForDone();
}

void Prover::start(const CoursePtr& course)
{
    cancel();
    m_isCancelled = std::make_shared<std::atomic_bool>();
    QList<Seed> seeds(games);
    std::iota(seeds.begin(), seeds.end(), 1);
    m_games.setFuture(QtConcurrent::mapped(
        &m_players, std::move(seeds), [course, isCancelled = m_isCancelled](Seed seed) {
            return playAutopilotGame(course, seed, maxSteps, [&] { return isCancelled->load(); });
        }));
}

void Prover::cancel()
{
    *m_isCancelled = true;
    m_games.cancel();
}

void Prover::conclude()
{
    if (*m_isCancelled)
        return;
    QList<Replay> replays = m_games.future().results();
    const auto count = [&](Outcome outcome) {
        return static_cast<int>(
            std::count_if(replays.cbegin(), replays.cend(),
                          [&](const Replay& replay) { return replay.result.outcome == outcome; }));
    };
    const auto rank = [](const Replay& replay) {
        const bool won = replay.result.outcome == Outcome::Won;
        return std::pair(!won, won ? replay.result.time : -replay.result.score);
    };
    std::stable_sort(replays.begin(), replays.end(),
                     [&](const Replay& a, const Replay& b) { return rank(a) < rank(b); });
    const int wins = count(Outcome::Won);
    emit finished({games, wins, count(Outcome::Unfinished), replays[wins / 2]});
}

} // namespace coil
