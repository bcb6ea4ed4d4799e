#include "app/cli/AutopilotRun.h"
#include "app/cli/Command.h"
#include "app/cli/GameReport.h"
#include "app/cli/GamesSummary.h"
#include "core/formats/LevelFile.h"
#include "core/formats/ReplayFile.h"
#include "core/formats/TextFile.h"
#include "core/formats/Tr.h"

#include <QFile>
#include <QFileInfo>

namespace coil::cli {
namespace {

Result<std::vector<Turns>> parseMoves(QString letters)
{
    letters = std::move(letters).simplified().remove(' ');
    if (letters.size() > Replay::maxSteps)
        return Error{Tr::tr("the moves are over the limit of %L1 steps").arg(Replay::maxSteps)};
    std::vector<Turns> turns;
    turns.reserve(letters.size());
    for (const QChar letter : std::as_const(letters)) {
        const std::optional<Direction> direction = directionOfLetter(letter.toUpper().toLatin1());
        if (!direction)
            return Error{Tr::tr("move %1 is “%2”; a move is one of U, D, L and R")
                             .arg(turns.size() + 1)
                             .arg(letter)};
        turns.emplace_back(*direction);
    }
    return turns;
}

Result<std::vector<Turns>> movesFromStandardInput()
{
    constexpr int limitMiB = 64;
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return Error{input.errorString()};
    const Result<QString> letters = decodeText(readBytes(input, limitMiB));
    if (!letters)
        return letters.error();
    return parseMoves(*letters);
}

Replay playMoves(CoursePtr course, Seed seed, std::vector<Turns> turns)
{
    Replay replay{std::move(course), seed, {Seat{Seat::Kind::Computer}}, std::move(turns)};
    Game game = replay.start();
    replay.playOn(game);
    replay.result = GameResult::of(game.board());
    replay.turns.resize(replay.result.steps);
    return replay;
}

/// Of several games, each has a file of its own: run.coilreplay becomes run-7.coilreplay.
QString savePath(const QCommandLineParser& parser, Seed seed)
{
    QString path = parser.value("save");
    if (parser.value("games").toLongLong() > 1) {
        const QString suffix = QFileInfo(path).suffix();
        path.insert(path.size() - (suffix.isEmpty() ? 0 : suffix.size() + 1),
                    '-' + QString::number(seed));
    }
    return path;
}

ExitStatus reportGame(const QCommandLineParser& parser, const Replay& replay)
{
    if (parser.isSet("save")) {
        if (const std::optional<Error> failure = saveReplay(savePath(parser, replay.seed), replay))
            return refuseInput(*failure);
    }
    if (parser.isSet("trace"))
        printTrace(replay);
    printResult(replay.seed, replay.result, parser.isSet("json"));
    return ExitStatus::Done;
}

ExitStatus runMoves(const QCommandLineParser& parser, Seed seed)
{
    for (const QCommandLineOption& option : AutopilotRun::options()) {
        if (parser.isSet(option))
            return refuseUsage(Tr::tr("--%1 needs --autopilot").arg(option.names().first()));
    }
    const bool fromInput = parser.value("moves") == "-";
    Result<std::vector<Turns>> turns =
        fromInput ? movesFromStandardInput() : parseMoves(parser.value("moves"));
    if (!turns)
        return fromInput ? refuseInput(turns.error().inFile(Tr::tr("standard input")))
                         : refuseUsage(turns.error().cause);
    const Result<CoursePtr> course = loadCourse(parser.positionalArguments().first());
    if (!course)
        return refuseInput(course.error());
    return reportGame(parser, playMoves(*course, seed, std::move(*turns)));
}

ExitStatus runAutopilot(const QCommandLineParser& parser, Seed seed)
{
    const Result<AutopilotRun> run = AutopilotRun::fromOptions(parser, seed);
    if (!run)
        return refuseUsage(run.error().cause);
    const Result<CoursePtr> course = loadCourse(parser.positionalArguments().first());
    if (!course)
        return refuseInput(course.error());

    GamesSummary summary;
    const ExitStatus status = run->play(*course, [&](const Replay& replay) {
        summary.add(replay.result);
        return reportGame(parser, replay);
    });
    if (status == ExitStatus::Done && run->games > 1 && !parser.isSet("json"))
        printLine('\n' + summary.text());
    return status;
}

ExitStatus runPlay(const QCommandLineParser& parser)
{
    const Result<qint64> seed = wholeNumberOption(parser, "seed", 0, maxSeed);
    if (!seed)
        return refuseUsage(seed.error().cause);
    if (parser.isSet("moves") == parser.isSet("autopilot"))
        return refuseUsage(Tr::tr("play needs either --moves or --autopilot"));
    return parser.isSet("moves") ? runMoves(parser, *seed) : runAutopilot(parser, *seed);
}

} // namespace

Command playCommand()
{
    return {
        "play",
        Tr::tr("Play a level without a window. Your scores are left alone."),
        {{"LEVEL", Tr::tr("A level file, or a built-in level's name.")}},
        QList<QCommandLineOption>{
            {"seed", Tr::tr("Decides where food appears (default: 1)."), "N", "1"},
            {"moves", Tr::tr("One of U, D, L and R a step; - reads standard input."), "LETTERS"},
            {"trace", Tr::tr("Print a line of JSON for the start and for each step.")},
            {"save", Tr::tr("Write the replay; of several games, to FILE-SEED.coilreplay."),
             "FILE.coilreplay"},
            jsonOption(),
            {"autopilot", Tr::tr("Let the autopilot steer.")}}
            + AutopilotRun::options(),
        runPlay};
}

} // namespace coil::cli
