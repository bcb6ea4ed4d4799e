#include "ui/board/SnakeTrail.h"

#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;

class SnakeTrailTest : public QObject {
    Q_OBJECT

private slots:
    void aMealSlowsTheTailOverSeveralStepsAndNeverStopsIt()
    {
        Game game(test::courseOf("food-period: 3600/..>.......*........./...................."), 1);
        SnakeTrail trail;
        trail.reset(game.board().snake(0));
        int slowSteps = 0;
        for (int step = 1; step <= 16; ++step) {
            game.step(Direction::Right);
            trail.advanceTo(game.board().snake(0));
            QCOMPARE(trail.headAt(1) - trail.headAt(0), 1.0);
            const double tailSpeed = trail.tipAt(1) - trail.tipAt(0);
            QVERIFY(tailSpeed > 0.4 && tailSpeed <= 1);
            slowSteps += step >= 8 && tailSpeed < 0.95;
        }
        QVERIFY(slowSteps >= 3);
    }

    void theEndsNeverJumpAndTheTailsCellAlwaysLooksTaken()
    {
        std::mt19937 random(11);
        for (int round = 0; round < 200; ++round) {
            Game game(test::randomCourse(random), random());
            const Snake& snake = game.board().snake(0);
            SnakeTrail trail;
            trail.reset(snake);
            while (!game.board().isOver() && game.board().steps() < 100) {
                const double head = trail.headAt(1);
                const double tip = trail.tipAt(1);
                game.step(test::wander(game.board(), random));
                trail.advanceTo(snake);
                QCOMPARE(trail.headAt(0), head);
                QCOMPARE(trail.tipAt(0), tip);
                const SnakeTrail::Index tail = trail.head() - snake.length() + 1;
                QCOMPARE(trail[tail].cell, snake.tail());
                QVERIFY(trail.tipAt(1) < double(tail) - 0.2);
                QVERIFY(trail.tipAt(0) > double(trail.first()) - 0.5);
            }
        }
    }
};

COIL_TEST(SnakeTrailTest)
#include "SnakeTrailTest.moc"
