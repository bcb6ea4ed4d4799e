#include "core/design/Generator.h"
#include "tests/core/autopilot/Flights.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;
using namespace coil::test;

class ForagerTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheShortestWay_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<int>("steps");
        QTest::newRow("round a wall") << "......./..>#*../...#.../......." << 4;
        QTest::newRow("through a portal") << "............/..>A.....A*./............" << 1;
        QTest::newRow("through a wall that opens in time")
            << "border: timed/border-period: 0.28/.........../.*...#..>../..........." << 4;
        QTest::newRow("not through one that closes first")
            << "border: timed/border-period: 0.14/.........../.*...#..>../..........." << 6;
    }

    void takesTheShortestWay()
    {
        QFETCH(QString, level);
        QFETCH(int, steps);
        const Flight flight = fly({courseOf("goal: 1/" + level), 1});
        QVERIFY(flight.isWon());
        QCOMPARE(flight.board.steps(), steps);
    }

    void passesOverFoodThatIsATrap()
    {
        // The nearer food is in a pocket that the body would seal.
        const Flight flight = fly({courseOf("goal: 2/food: 2/length: 7/"
                                            "......>..*./"
                                            "........#../"
                                            "........###/"
                                            ".........../"
                                            "*.........."),
                                   1},
                                  10);
        QVERIFY(flight.board.snake(0).isAlive());
        QVERIFY(flight.board.hasFood(flight.board.map().cellAt({9, 0})));
    }

    void endsAGameThatCannotGoOn()
    {
        // The food is in a pocket with one mouth: it waits long for a better chance, then eats.
        const Flight flight = fly({courseOf("length: 6/goal: 5/"
                                            "......>.###/"
                                            "........*.#/"
                                            ".......#..#/"
                                            ".......####"),
                                   1});
        QCOMPARE(flight.board.outcome(), Outcome::Crashed);
        QCOMPARE_GT(flight.board.steps(), 100);
    }

    void isNoMorePatientOnALargeBoard()
    {
        // The food is in a pocket of four cells in the far corner, with one mouth.
        Level level = emptyLevel(64, 64, {.length = 8, .goal = 5});
        for (const Point wall : {Point{61, 62}, {61, 63}, {62, 61}})
            level.map.set(wall, Tile::wall());
        level.map.set(Point{62, 63}, Tile::food());
        const Flight flight = fly({makeCourse(level), 1}, 20'000);
        QCOMPARE(flight.board.snake(0).eaten, 1);
        QCOMPARE(flight.board.outcome(), Outcome::Crashed);
    }

    void eatsItsFillInGeneratedLevels()
    {
        using enum Recipe::Style;
        for (const Recipe::Style style : {Maze, Rooms, Blocks}) {
            for (Seed seed = 1; seed <= 4; ++seed) {
                Level level = generateLevel({.style = style, .seed = seed});
                level.rules.goal = 150;
                QVERIFY(fly({makeCourse(level), seed}).isWon());
            }
        }
    }

    void copesWithEveryRule_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("growth") << Rules{.growth = 4};
        QTest::newRow("a timed wall and a rising speed")
            << Rules{.border = Border::Timed, .borderPeriodMs = 2000, .speedupMs = 3};
        QTest::newRow("food by the clock") << Rules{.food = 5, .foodPeriodMs = 3000};
        QTest::newRow("treats") << Rules{.growth = 2, .bonusEvery = 2, .shrinkEvery = 2};
        QTest::newRow("poison") << Rules{.poisonFood = 6};
        QTest::newRow("rising walls") << Rules{.risingWalls = 2};
        QTest::newRow("peaceful") << Rules{.poisonFood = 6, .isPeaceful = true};
    }

    void copesWithEveryRule()
    {
        QFETCH(Rules, rules);
        for (Seed seed = 1; seed <= 10; ++seed) {
            Level level = generateLevel({Recipe::Style::Blocks, 30, 20, seed});
            level.rules = rules;
            level.rules.goal = 30;
            QVERIFY(fly({makeCourse(level), seed}).isWon());
        }
    }
};

COIL_TEST(ForagerTest)
#include "ForagerTest.moc"
