#include "core/design/Seating.h"

#include "core/formats/NibblesReader.h"
#include "tests/support/Levels.h"
#include "tests/support/RivalGames.h"
#include "tests/support/TestRunner.h"

using namespace coil;

class SeatingTest : public QObject {
    Q_OBJECT

private slots:
    void twoOfFourSitOpposite()
    {
        const Seating seating(test::courseOf("length: 1/.>..<./....../....../.>..<."), 2);
        for (const int round : {0, 1})
            QCOMPARE(test::picture(Board(seating.courseFor(round), 2)),
                     "....<./....../....../.>....");
    }

    void theCrampedSeatGoesRound()
    {
        const Seating seating(
            test::courseOf(
                "......../.>....<./......../......../......../......../.>....<./........"),
            3);
        QSet<qsizetype> crampedSeats;
        for (int round = 0; round < 3; ++round) {
            const std::vector<int>& ground = seating.groundIn(round);
            crampedSeats << std::min_element(ground.begin(), ground.end()) - ground.begin();
        }
        QCOMPARE(crampedSeats.size(), 3);
    }

    void aLevelForOneGetsStartsAndAGoal()
    {
        const CoursePtr arena = arenaFor(*loadCourse("grid"), maxSnakes);
        QCOMPARE(std::ssize(arena->topology.starts()), maxSnakes);
        QCOMPARE(arena->level.rules.goal, 15);
        Game game(arena, 1, maxSnakes);
        Turns straightOn;
        for (int seat = 0; seat < maxSnakes; ++seat)
            straightOn.set(seat, game.board().snake(seat).heading());
        game.step(straightOn);
        QVERIFY(test::areAllAlive(game.board()));
    }

    void aTinyLevelHasNoRoom() { QVERIFY(!arenaFor(test::courseOf("length: 1/>./.."), 2)); }

    void everyRoundOfAnyLevelCanBePlayed()
    {
        std::mt19937 random(5);
        int seated = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const int snakes = 2 + trial % (maxSnakes - 1);
            const CoursePtr arena = arenaFor(test::randomCourse(random, maxSnakes), snakes);
            if (!arena)
                continue;
            ++seated;
            const CoursePtr course = Seating(arena, snakes).courseFor(trial % 4);
            QVERIFY(findFaults(*course).empty());
            QVERIFY(std::ssize(course->topology.starts()) >= snakes);
        }
        QVERIFY(seated > 100);
    }

    void aNibblesLevelIsAnArena()
    {
        QStringList rows(66, QString(92, '.'));
        rows[30].replace(30, 30, QString(30, u'━'));
        for (const int y : {10, 20, 50}) {
            rows[y][10] = u'▶';
            rows[y][80] = u'◀';
        }
        const CoursePtr level = *playableCourse(parseNibblesLevel(rows.join('\n')));
        QCOMPARE(arenaFor(level, maxSnakes), level);
        test::RivalGame game(Seating(level, 3).courseFor(0), 1,
                             std::vector(3, Rival::Strength::Hunter));
        QVERIFY(game.playOut().isOver());
        QVERIFY(game.board().eatenByAll() > 10);
    }
};

COIL_TEST(SeatingTest)
#include "SeatingTest.moc"
