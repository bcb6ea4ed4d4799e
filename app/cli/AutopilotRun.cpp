#include "app/cli/AutopilotRun.h"

#include "app/cli/ProgressBar.h"
#include "core/autopilot/AutopilotGame.h"
#include "core/formats/Tr.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <future>

namespace coil::cli {
namespace {

constexpr qint64 mostGames = 10'000'000;
constexpr int mostJobs = 1024;
/// Games that may be begun before their turn to be reported. It bounds the replays in memory.
constexpr int gamesAheadPerJob = 4;
constexpr std::chrono::milliseconds redrawEvery(100);

/// What the threads of a run share.
struct Progress {
    std::atomic<qint64> games = 0;
    std::atomic<qint64> steps = 0;
    std::atomic<bool> isCancelled = false;
};

Replay playCounted(const CoursePtr& course, Seed seed, qint64 maxSteps, Progress& progress)
{
    constexpr int stepsPerCount = 1000; // Counting each would make the threads wait for each other.
    qint64 steps = 0;
    Replay replay = playAutopilotGame(course, seed, maxSteps, [&] {
        if (++steps % stepsPerCount == 0)
            progress.steps += stepsPerCount;
        return progress.isCancelled.load();
    });
    progress.steps += steps % stepsPerCount;
    ++progress.games;
    return replay;
}

} // namespace

QList<QCommandLineOption> AutopilotRun::options()
{
    return {{"games", Tr::tr("Play this many, on seeds N, N+1 and so on (default: 1)."), "G", "1"},
            {"jobs", Tr::tr("Play this many at once (default: one for each core)."), "J",
             QString::number(QThread::idealThreadCount())},
            {"max-steps",
             Tr::tr("Stop a game after this many (default: %1).").arg(Replay::maxSteps), "STEPS",
             QString::number(Replay::maxSteps)}};
}

Result<AutopilotRun> AutopilotRun::fromOptions(const QCommandLineParser& parser, Seed firstSeed)
{
    const auto seedsLeft = static_cast<qint64>(maxSeed - firstSeed) + 1;
    const auto games = wholeNumberOption(parser, "games", 1, std::min(mostGames, seedsLeft));
    const auto jobs = wholeNumberOption(parser, "jobs", 1, mostJobs);
    const auto maxSteps = wholeNumberOption(parser, "max-steps", 1, Replay::maxSteps);
    for (const Result<qint64>* number : {&games, &jobs, &maxSteps}) {
        if (!*number)
            return number->error();
    }
    return AutopilotRun{firstSeed, *games, static_cast<int>(*jobs), *maxSteps};
}

ExitStatus AutopilotRun::play(const CoursePtr& course, const Report& report) const
{
    Progress progress;
    QThreadPool pool;
    pool.setMaxThreadCount(jobs);
    const auto cancel = qScopeGuard([&] { progress.isCancelled = true; });

    ProgressBar bar;
    auto nextRedraw = std::chrono::steady_clock::now() + redrawEvery;
    const auto redraw = [&] {
        bar.show(static_cast<double>(progress.games) / static_cast<double>(games),
                 Tr::tr("games: %L1 of %L2, steps: %L3")
                     .arg(progress.games.load())
                     .arg(games)
                     .arg(progress.steps.load()));
        nextRedraw = std::chrono::steady_clock::now() + redrawEvery;
    };

    std::deque<std::future<Replay>> begun;
    for (qint64 reported = 0; reported < games; ++reported, begun.pop_front()) {
        while (std::ssize(begun) < std::min<qint64>(games - reported, gamesAheadPerJob * jobs)) {
            const Seed seed = firstSeed + reported + begun.size();
            const auto game = std::make_shared<std::packaged_task<Replay()>>(
                [&, seed] { return playCounted(course, seed, maxSteps, progress); });
            begun.push_back(game->get_future());
            pool.start([game] { (*game)(); });
        }
        while (begun.front().wait_until(nextRedraw) == std::future_status::timeout)
            redraw();
        const bool wasShown = bar.hide();
        if (const ExitStatus status = report(begun.front().get()); status != ExitStatus::Done)
            return status;
        if (wasShown)
            redraw();
    }
    return ExitStatus::Done;
}

} // namespace coil::cli
