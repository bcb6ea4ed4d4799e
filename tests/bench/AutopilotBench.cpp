#include "core/autopilot/Autopilot.h"
#include "core/autopilot/AutopilotGame.h"
#include "core/design/Generator.h"
#include "core/formats/LevelFile.h"
#include "tests/bench/Measure.h"
#include "tests/support/Pilots.h"
#include "tests/support/TestRunner.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

#include <sys/resource.h>

using namespace coil;
using namespace coil::test;

namespace {

/// The weights were tuned on seeds far from these.
constexpr Seed firstSeed = 10'001;
constexpr int foodsToForage = 150;

class Outcomes {
public:
    void play(const CoursePtr& course, Seed seed)
    {
        GameResult result;
        m_ms += cpuMs([&] { result = playAutopilotGame(course, seed).result; });
        ++m_games;
        if (result.outcome == Outcome::Won) {
            const auto steps = static_cast<double>(result.steps);
            ++m_won;
            m_steps += steps;
            m_squares += steps * steps;
        }
    }

    double msPerGame() const { return m_ms / m_games; }

    void print(const QString& name) const
    {
        const double mean = m_steps / m_won;
        report(QString("%1: won, of %2").arg(name).arg(m_games), m_won, "games");
        report(name + ": mean to win", mean, "steps");
        report(name + ": its standard error",
               std::sqrt((m_squares / m_won - mean * mean) / (m_won - 1)), "steps");
        report(name + ": CPU a game", msPerGame(), "ms");
    }

private:
    int m_games = 0;
    int m_won = 0;
    double m_steps = 0;
    double m_squares = 0;
    double m_ms = 0;
};

double childrensCpuMs()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    const auto ms = [](timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; };
    return ms(usage.ru_utime) + ms(usage.ru_stime);
}

CoursePtr withGoal(Level level, int goal)
{
    level.rules.goal = goal;
    return makeCourse(std::move(level));
}

} // namespace

class AutopilotBench : public QObject {
    Q_OBJECT

private slots:
    void fill_data()
    {
        QTest::addColumn<CoursePtr>("course");
        QTest::addColumn<int>("games");
        for (const int side : {10, 20, 30})
            QTest::addRow("%dx%d", side, side) << standardTest(side) << 400;
        QTest::newRow("60x60") << standardTest(60) << 4;
        for (const char* name : {"pocket", "grid", "gates", "classic"})
            QTest::newRow(name) << *loadCourse(name) << 1000;
        QTest::newRow("feast") << *loadCourse("feast") << 100;
    }

    void fill()
    {
        QFETCH(CoursePtr, course);
        QFETCH(int, games);
        Outcomes outcomes;
        for (int game = 0; game < games; ++game)
            outcomes.play(course, firstSeed + game);
        outcomes.print(QTest::currentDataTag());
    }

    /// The two take turns, so that a change in the machine's load falls on both.
    void peer()
    {
        const QString program = qEnvironmentVariable("COIL_PEER");
        if (program.isEmpty())
            QSKIP("COIL_PEER is not the path of twanvl/snake's program");
        constexpr int games = 50;
        const QRegularExpression meanTurns("mean ([0-9.]+)");
        const double before = childrensCpuMs();
        double peerSteps = 0;
        Outcomes outcomes;
        for (Seed seed = firstSeed; seed < firstSeed + games; ++seed) {
            QProcess process;
            process.start(
                program, QString("cell-variant -s 30 -n 1 -j 1 -q --seed %1").arg(seed).split(' '));
            QVERIFY2(process.waitForFinished(-1), qPrintable(process.errorString()));
            const QString output = process.readAllStandardOutput();
            QVERIFY2(output.contains(meanTurns), qPrintable(output));
            peerSteps += meanTurns.match(output).captured(1).toDouble();
            outcomes.play(standardTest(30), seed);
        }
        const double peerMs = (childrensCpuMs() - before) / games;
        outcomes.print("beside the peer");
        report("the peer: mean to win", peerSteps / games, "steps");
        report("the peer: CPU a game", peerMs, "ms");
        report("Coil's share of the peer's CPU", 100 * outcomes.msPerGame() / peerMs, "%");
    }

    void mazes()
    {
        Outcomes outcomes;
        for (Seed seed = firstSeed; seed < firstSeed + 1000; ++seed) {
            const auto density = static_cast<Recipe::Density>(seed % 3);
            outcomes.play(
                withGoal(generateLevel({.seed = seed, .density = density}), foodsToForage), seed);
        }
        outcomes.print("40x30 mazes");
    }

    void nibbles()
    {
        const QDir folder(qEnvironmentVariable("COIL_NIBBLES", "/usr/share/gnome-nibbles/levels"));
        const QFileInfoList files = folder.entryInfoList({"*.gnl"});
        if (files.isEmpty())
            QSKIP("COIL_NIBBLES is not a folder of GNOME Nibbles levels");
        Outcomes outcomes;
        for (const QFileInfo& file : files) {
            const Result<CoursePtr> course = loadCourse(file.filePath());
            QVERIFY2(course, qPrintable(file.filePath()));
            for (Seed seed = firstSeed; seed < firstSeed + 10; ++seed)
                outcomes.play(withGoal((*course)->level, foodsToForage), seed);
        }
        outcomes.print(QString("%1 Nibbles levels").arg(files.size()));
    }

    void takeOver()
    {
        constexpr int games = 200;
        constexpr int length = 60;
        const CoursePtr course = standardTest(20);
        int recovered = 0;
        std::int64_t steps = 0;
        Seed seed = firstSeed;
        for (int taken = 0; taken < games; ++seed) {
            std::optional<Game> game = playedByHand(course, seed, length);
            if (!game)
                continue;
            ++taken;
            Autopilot pilot;
            for (; !game->board().isOver() && !pilot.isWinCertain(); ++steps)
                game->step(pilot.nextTurn(game->board(), 0));
            recovered += pilot.isWinCertain() ? 1 : 0;
        }
        report("20x20 taken over at length 60: made certain, of 200", recovered, "games");
        report("20x20 taken over at length 60: mean until then", static_cast<double>(steps) / games,
               "steps");
    }

    void planning_data()
    {
        constexpr int side = Map::maxSide;
        QTest::addColumn<CoursePtr>("course");
        QTest::newRow("30x30") << standardTest(30);
        QTest::newRow("512x512") << standardTest(side);
        QTest::newRow("512x512, length 20,000")
            << makeCourse(emptyLevel(side, side, {.length = 20'000}));
        Level maze = generateLevel({.width = side, .height = side});
        maze.rules.length = 3000;
        QTest::newRow("512x512 maze, length 3,000") << makeCourse(maze);
    }

    void planning()
    {
        QFETCH(CoursePtr, course);
        Game game(course, firstSeed);
        Autopilot pilot;
        std::vector<double> times;
        while (!game.board().isOver() && times.size() < 40'000) {
            Direction turn{};
            times.push_back(cpuMs([&] { turn = pilot.nextTurn(game.board(), 0); }));
            game.step(turn);
        }
        const QString name = QTest::currentDataTag();
        report(name + ": first turn", times.front(), "ms");
        report(name + ": slowest later turn", *std::max_element(times.begin() + 1, times.end()),
               "ms");
        report(name + ": mean turn", std::reduce(times.begin(), times.end()) / times.size(), "ms");
        report(name + ": eaten", game.board().snake(0).eaten, "foods");
    }
};

COIL_TEST(AutopilotBench)
#include "AutopilotBench.moc"
