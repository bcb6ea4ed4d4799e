#include "core/game/Replay.h"
#include "tests/bench/Measure.h"
#include "tests/support/Levels.h"
#include "tests/support/RivalGames.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;

class EngineBench : public QObject {
    Q_OBJECT

private slots:
    void steps_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<Rules>("rules");
        QTest::newRow("30x30, to a full board") << 30 << Rules();
        QTest::newRow("512x512") << 512 << Rules();
        QTest::newRow("512x512, 1,000 foods, length 100,000")
            << 512 << Rules{.length = 100'000, .food = 1000};
    }

    void steps()
    {
        QFETCH(int, side);
        QFETCH(Rules, rules);
        Replay replay{makeCourse(test::emptyLevel(side, side, rules)), 7, {Seat()}};
        Game recorded = replay.start();
        while (!recorded.board().isOver() && replay.turns.size() < 4'000'000) {
            replay.turns.emplace_back(test::cycleMove(recorded.board()));
            recorded.step(replay.turns.back());
        }

        std::int64_t steps = 0;
        const double ms = test::cpuMs([&] {
            while (steps < 20'000'000) {
                Game game = replay.start();
                replay.playOn(game);
                steps += game.board().steps();
                QCOMPARE(game.board().snake(0).score, recorded.board().snake(0).score);
            }
        });
        test::report(QString("engine, ") + QTest::currentDataTag(), steps / ms / 1000, "M steps/s");
    }

    void sixSnakes()
    {
        const Replay replay = test::sixSnakeReplay(1);
        const Game start = replay.start();
        std::int64_t steps = 0;
        const double ms = test::cpuMs([&] {
            while (steps < 5'000'000) {
                Game game = start;
                replay.playOn(game);
                steps += game.board().steps();
            }
        });
        test::report("engine, six snakes on 92x66", steps / ms / 1000, "M steps/s");
        test::report("engine, six snakes on 92x66", maxSnakes * steps / ms / 1000, "M moves/s");
    }
};

COIL_TEST(EngineBench)
#include "EngineBench.moc"
