#pragma once

#include "app/cli/Console.h"
#include "core/game/Replay.h"

#include <functional>

namespace coil::cli {

/// The games that `play --autopilot` is asked for.
struct AutopilotRun {
    using Report = std::function<ExitStatus(const Replay&)>;

    static QList<QCommandLineOption> options();
    static Result<AutopilotRun> fromOptions(const QCommandLineParser& parser, Seed firstSeed);

    /// Plays on several threads, and reports each game on this one, in the order of the seeds.
    /// Stops at a report that fails.
    ExitStatus play(const CoursePtr& course, const Report& report) const;

    Seed firstSeed = 0;
    qint64 games = 1;
    int jobs = 1;
    qint64 maxSteps = Replay::maxSteps;
};

} // namespace coil::cli
