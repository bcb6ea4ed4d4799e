#include "tests/support/Levels.h"
#include "tests/support/RivalGames.h"
#include "tests/support/TestRunner.h"

#include <set>

using namespace coil;

class RivalTest : public QObject {
    Q_OBJECT

    using Strength = Rival::Strength;

    /// The letters of all the first turns that the first seat takes, over many whims.
    static QString firstTurns(Strength strength, const QString& level)
    {
        const CoursePtr course = test::courseOf(level);
        const Board board(course, static_cast<int>(course->topology.starts().size()));
        std::set<char> letters;
        for (std::uint32_t whim = 0; whim < 30; ++whim)
            letters.insert(letterOf(Rival(strength, whim).nextTurn(board, 0)));
        return QString::fromStdString({letters.begin(), letters.end()});
    }

private slots:
    void onlyARookieRisksAHeadOnMeeting()
    {
        const QString level = "......./..>*<../.......";
        QVERIFY(firstTurns(Strength::Rookie, level).contains('R'));
        QVERIFY(!firstTurns(Strength::Hunter, level).contains('R'));
        QVERIFY(!firstTurns(Strength::Veteran, level).contains('R'));
    }

    void noneEntersADeadEnd()
    {
        for (const Strength strength : Rival::strengths)
            QVERIFY(
                !firstTurns(strength, "...###/..>..#/...###/....../.....^/......").contains('R'));
    }

    void aVeteranLeavesARaceThatItWouldLose()
    {
        const QString level = "length: 1/.*........./.........../.........../.........../"
                              ".........../.........../.>...*.<.../...........";
        QVERIFY(firstTurns(Strength::Hunter, level).contains('R'));
        QCOMPARE(firstTurns(Strength::Veteran, level), "U");
    }

    void aCorneredRivalFollowsAnothersTail()
    {
        QCOMPARE(firstTurns(Strength::Hunter, "length: 2/.>##/#.>./#.../#..."), "D");
    }

    void theSameWhimsPlayTheSameGame()
    {
        const auto played = [] {
            test::RivalGame game(*loadCourse(arenaPaths().front()), 3,
                                 {Strength::Rookie, Strength::Hunter, Strength::Veteran});
            return game.playOut().snakes();
        };
        QVERIFY(played() == played());
    }

    /// A sample of what the benchmark measures.
    void eachBeatsTheOneBelow()
    {
        for (const std::size_t stronger : {1, 2}) {
            test::DuelTally tally;
            Seed seed = 1;
            for (const QString& path : arenaPaths()) {
                for (int pair = 0; pair < 2; ++pair)
                    tally.addPair(test::duelCourse(path), seed++, Rival::strengths[stronger],
                                  Rival::strengths[stronger - 1]);
            }
            QCOMPARE(tally.unfinished, 0);
            QVERIFY2(tally.percentWon() >= 70, qPrintable(QString::number(tally.percentWon())));
        }
    }

    void copesWithEachRule_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("bonus") << Rules{.bonusEvery = 1};
        QTest::newRow("shrinking food") << Rules{.shrinkEvery = 1};
        QTest::newRow("poison") << Rules{.poisonFood = 12};
        QTest::newRow("rising walls") << Rules{.risingWalls = 2};
        QTest::newRow("peaceful") << Rules{.isPeaceful = true};
        QTest::newRow("timed wall") << Rules{.border = Border::Timed, .borderPeriodMs = 700};
        QTest::newRow("solid tail") << Rules{.tail = Tail::Solid};
    }

    void copesWithEachRule()
    {
        QFETCH(Rules, rules);
        Level level = test::duelCourse(arenaPaths().front())->level;
        level.rules = rules;
        level.rules.goal = 8;
        const CoursePtr course = makeCourse(level);
        constexpr int seeds = 8;
        for (const Strength strength : Rival::strengths) {
            // Now and then one is cornered by the other.
            int blunders = 0;
            for (Seed seed = 1; seed <= seeds; ++seed) {
                test::RivalGame game(course, seed, {strength, strength});
                const Board& end = game.playOut();
                QVERIFY2(end.isOver(), qPrintable(test::picture(end)));
                for (const Snake& snake : end.snakes())
                    blunders += snake.isAlive() || snake.crash == Crash::HeadOn ? 0 : 1;
            }
            QVERIFY(blunders <= seeds / 4);
        }
    }
};

COIL_TEST(RivalTest)
#include "RivalTest.moc"
