#include "core/design/Warnings.h"

#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;

class WarningsTest : public QObject {
    Q_OBJECT

    using Problems = std::vector<Problem>;

private slots:
    void warnings_data()
    {
        using Kind = Problem::Kind;
        QTest::addColumn<QString>("level");
        QTest::addColumn<Problems>("expected");
        const auto row = [](const char* name, const char* level, const Problems& expected) {
            QTest::newRow(name) << level << expected;
        };

        row("an empty board", ">.../....", {});
        row("a draft with no start", "..#./..#.", {});
        row("a sealed room", ">.#./..#.", {{Kind::FloorOutsideArena, {3, 7}, 2}});
        row("a dead end", ">.../..##", {{Kind::FloorOutsideArena, {2, 3}, 2}});
        row("facing a wall", ".>#/..#", {{Kind::StartFacesWall, {1}, 1}});
        row("facing a solid edge", ".>/..", {{Kind::StartFacesWall, {1}, 1}});
        row("facing a timed edge", "border: timed/.>/..", {{Kind::StartFacesWall, {1}, 1}});
        row("facing an open edge", "border: open/.>/..", {});
        row("halves joined by a timed edge", "border: timed/goal: 1/>.#../..#..",
            {{Kind::JoinedOnlyWhileOpen, {3, 4, 8, 9}, 4}});
        row("halves joined by an open edge", "border: open/goal: 1/>.#../..#..", {});
        row("odd by odd is one over, which a snake can be", ">../.../...", {});
        row("opposite corners cut off", "#>../..../..../...#", {{Kind::ParityForbidsFill, {}, 13}});
        row("the same with a numeric goal", "goal: 5/#>../..../..../...#", {});
        row("an odd wrap mixes the colours", "border: open/#v#../...../..#../.....", {});
    }

    void warnings()
    {
        QFETCH(QString, level);
        QFETCH(Problems, expected);
        QVERIFY(findWarnings(Course(test::levelOf(level))) == expected);
    }
};

COIL_TEST(WarningsTest)
#include "WarningsTest.moc"
