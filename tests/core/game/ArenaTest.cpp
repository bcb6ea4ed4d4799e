#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;

class ArenaTest : public QObject {
    Q_OBJECT

private slots:
    void arena_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("arena");

        QTest::newRow("an empty board") << ">../..."
                                        << "ooo/ooo";
        QTest::newRow("a dead end is peeled back") << ">..../..###"
                                                   << "oo---/oo---";
        QTest::newRow("a corridor between rooms stays") << ">..../..#.."
                                                        << "ooooo/oo-oo";
        QTest::newRow("a larger room out of reach") << ">.#.../..#..."
                                                    << "oo----/oo----";
        QTest::newRow("a timed border counts as open") << "border: timed/>.#../..#.."
                                                       << "oo-oo/oo-oo";
        QTest::newRow("the larger room past a one-way portal") << ">.A#a../..##..."
                                                               << "----ooo/----ooo";
        QTest::newRow("of equals, the first in reading order") << "a.#>.A/..#..#"
                                                               << "oo----/oo----";
        QTest::newRow("a two-way portal joins rooms") << ">.A#A../..###.."
                                                      << "oo---oo/oo---oo";
        QTest::newRow("a corridor is no arena") << ">.../####"
                                                << "----/----";
        QTest::newRow("no start") << "../.."
                                  << "--/--";
    }

    void arena()
    {
        QFETCH(QString, level);
        const Course course(test::levelOf(level));
        QString drawn;
        for (Cell cell = 0; cell < course.topology.cellCount(); ++cell) {
            if (cell > 0 && cell % course.level.map.width() == 0)
                drawn += '/';
            drawn += course.topology.isInArena(cell) ? 'o' : '-';
        }
        QTEST(drawn, "arena");
        QCOMPARE(course.topology.arenaSize(), drawn.count('o'));
    }

    void theLargestBoardDoesNotOverflowTheStack()
    {
        const Course course(test::emptyLevel(Map::maxSide, Map::maxSide));
        QCOMPARE(course.topology.arenaSize(), Map::maxSide * Map::maxSide);
    }

    void faults_data()
    {
        using Kind = Problem::Kind;
        QTest::addColumn<QString>("level");
        QTest::addColumn<Kind>("kind");

        QTest::newRow("no start") << "../.." << Kind::NoStart;
        QTest::newRow("seven starts") << ">>>>>>>/......." << Kind::TooManyStarts;
        QTest::newRow("a lone portal") << ">..A/...." << Kind::UnpairedPortal;
        QTest::newRow("a lone exit") << ">..a/...." << Kind::UnpairedPortal;
        QTest::newRow("three of a letter") << ">.AA/...a" << Kind::UnpairedPortal;
        QTest::newRow("a corridor") << ">.../####" << Kind::EmptyArena;
        QTest::newRow("food in a dead end") << ">..*/..##" << Kind::FoodOutsideArena;
        QTest::newRow("a walled-in start") << ">.#./..#^" << Kind::StartCannotReachArena;
        QTest::newRow("as long as the arena") << "length: 4/>./.." << Kind::TooLongForArena;
        QTest::newRow("a quick wall") << "border-period: 0.1/>./.." << Kind::BorderPeriodBelowStep;
        QTest::newRow("quick food") << "food-period: 0.1/>./.." << Kind::FoodPeriodBelowStep;
    }

    void faults()
    {
        QFETCH(QString, level);
        const std::vector<Problem> found = findFaults(Course(test::levelOf(level)));
        QCOMPARE(found.size(), 1U);
        QTEST(found.front().kind, "kind");
    }
};

COIL_TEST(ArenaTest)
#include "ArenaTest.moc"
