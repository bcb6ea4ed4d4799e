#include "tests/bench/Measure.h"
#include "tests/support/RivalGames.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <numeric>

using namespace coil;
using Strength = Rival::Strength;

class RivalBench : public QObject {
    Q_OBJECT

    static void reportDuels(const QString& what, const test::DuelTally& tally)
    {
        test::report(QString("%1: %2-%3, %4 drawn, %5 unfinished")
                         .arg(what)
                         .arg(tally.won)
                         .arg(tally.lost)
                         .arg(tally.drawn)
                         .arg(tally.unfinished),
                     tally.percentWon(), "% of decided");
    }

private slots:
    void duels_data()
    {
        QTest::addColumn<Strength>("stronger");
        QTest::addColumn<Strength>("weaker");
        QTest::newRow("hunter v rookie") << Strength::Hunter << Strength::Rookie;
        QTest::newRow("veteran v hunter") << Strength::Veteran << Strength::Hunter;
    }

    /// 250 seeds, dealt out to the arenas in turn, each played from both seats.
    void duels()
    {
        QFETCH(Strength, stronger);
        QFETCH(Strength, weaker);
        const QStringList paths = arenaPaths();
        test::DuelTally all;
        for (int arena = 0; arena < paths.size(); ++arena) {
            const CoursePtr course = test::duelCourse(paths[arena]);
            test::DuelTally here;
            for (Seed seed = 10'001 + arena; seed <= 10'250; seed += paths.size())
                here.addPair(course, seed, stronger, weaker);
            reportDuels("  " + QFileInfo(paths[arena]).baseName(), here);
            all = {all.won + here.won, all.lost + here.lost, all.drawn + here.drawn,
                   all.unfinished + here.unfinished};
        }
        reportDuels(QTest::currentDataTag(), all);
    }

    void thinking()
    {
        std::vector<double> stepMs;
        for (Seed seed = 1; seed <= 3; ++seed) {
            test::RivalGame game(test::sixSnakeCourse(), seed,
                                 std::vector(maxSnakes, Strength::Veteran));
            while (test::areAllAlive(game.board()) && !game.board().isOver()) {
                Turns turns;
                stepMs.push_back(test::cpuMs([&] { turns = game.think(); }));
                game.step(turns);
            }
        }
        const QString what = QString("six veterans thinking on 92x66, %1 of %2 steps");
        test::report(what.arg("mean").arg(stepMs.size()),
                     std::reduce(stepMs.begin(), stepMs.end()) / double(stepMs.size()), "ms");
        test::report(what.arg("worst").arg(stepMs.size()),
                     *std::max_element(stepMs.begin(), stepMs.end()), "ms");
    }

    void fairness_data() { test::addArenaRows(); }

    /// Equal rivals in every seat. Chance alone keeps chi-squared under 7.8 for four seats, and
    /// under 11.1 for six, 19 times in 20.
    void fairness()
    {
        QFETCH(QString, path);
        const CoursePtr course = *loadCourse(path);
        const std::size_t seats = course->topology.starts().size();
        std::vector<int> wins(seats);
        for (Seed seed = 1; seed <= 240; ++seed) {
            test::RivalGame game(course, seed, std::vector(seats, Strength::Hunter));
            if (const std::optional<int> winner = game.playOut().winner())
                ++wins[*winner];
        }
        const double even = std::accumulate(wins.begin(), wins.end(), 0.0) / double(seats);
        double chiSquared = 0;
        QString line = QString("wins by seat, %1:").arg(QTest::currentDataTag());
        for (const int won : wins) {
            chiSquared += (won - even) * (won - even) / even;
            line += QString(" %1").arg(won);
        }
        test::report(line, chiSquared, "chi-squared");
    }
};

COIL_TEST(RivalBench)
#include "RivalBench.moc"
