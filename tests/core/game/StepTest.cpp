#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;

class StepTest : public QObject {
    Q_OBJECT

    /// Seats every start. No food appears but the map's own.
    static Game played(const QString& level, const QString& moves)
    {
        const CoursePtr course = test::courseOf("food-period: 3600/" + level);
        Game game(course, 1, static_cast<int>(course->topology.starts().size()));
        test::play(game, moves);
        return game;
    }

private slots:
    void oneSnake_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("after");
        QTest::addColumn<Crash>("crash");
        const auto row = [](const char* name, const char* level, const char* moves,
                            const char* after, Crash crash = Crash::None) {
            QTest::newRow(name) << level << moves << after << crash;
        };

        row("laid behind the arrow", "...>./.....", "", ".11>./.....");
        row("laid up to a wall", ".#.>./.....", "", ".#1>./.....");
        row("laid up to food", ".*.>./.....", "", ".*1>./.....");
        row("never laid over the edge", "border: open/>..../.....", "", ">..../.....");
        row("the rest grows out", ">..../.....", "RRR", ".11>./.....");
        row("turns", "..>../.....", "DR", "..1../..1>.");
        row("ignores a turn straight back", "..>../.....", "L", ".11>./.....");
        row("grows at once", "..>*./.....", "R", "111>./.....");
        row("grows over steps", "growth: 2/..>*../......", "RRR", ".1111>/......");
        row("a solid border", "..>/...", "R", "11>/...", Crash::Border);
        row("an open border", "border: open/..>./....", "RR", ">.11/....");
        row("a wall", "..>#/....", "R", "11>#/....", Crash::Wall);
        row("its own body", "length: 5/....>/.....", "DLU", "..111/...^1", Crash::OwnBody);
        row("a passable tail", "length: 4/...>/....", "DLU", "..^1/..11");
        row("a solid tail", "length: 4/tail: solid/...>/....", "DLU", "..11/..^1", Crash::OwnBody);
        row("a growing tail", "length: 5/.>/../..", "DLU", "11/^1/..", Crash::OwnBody);
        row("a two-way portal", "..>A./...../A....", "R", ".11A./...../A>...");
        row("a one-way portal", "..>A./...../a....", "R", ".11A./...../>....");
        row("a portal, then a wall", "..>A./...../A#...", "R", "11>A./...../A#...", Crash::Wall);
        row("a portal, then the edge", "..>A./...../....A", "R", "11>A./...../....A",
            Crash::Border);
        row("a portal, then a wrap", "border: open/..>A./...../....A", "R", ".11A./...../>...A");
        row("two portals", "..>A./...../AB..B", "R", "11>A./...../AB..B", Crash::Portal);
        row("a timed wall starts solid", "border: timed/step: 500/border-period: 1/..>./....", "RR",
            ".11>/....", Crash::Border);
        row("it closes on a body harmlessly",
            "border: timed/step: 500/border-period: 1/..>.../......", "RRRRR", "1>...1/......");
    }

    void oneSnake()
    {
        QFETCH(QString, level);
        QFETCH(QString, moves);
        const Game game = played(level, moves);
        QTEST(test::picture(game.board()), "after");
        QTEST(game.board().snake(0).crash, "crash");
        QCOMPARE(game.board().outcome() == Outcome::Crashed, !game.board().snake(0).isAlive());
    }

    void severalSnakes_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("after");
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<int>("winner");
        const auto row = [](const char* name, const char* level, const char* moves,
                            const char* after, Outcome outcome, int winner = -1) {
            QTest::newRow(name) << level << moves << after << outcome << winner;
        };

        row("laid up to a later arrow", "..<.v/....^", "", "..<1v/....^", Outcome::Unfinished);
        row("head on", ".>.<./.....", "RL", "1>.<2/.....", Outcome::Draw);
        row("a swap", "length: 1/.><./....", "RL", ".><./....", Outcome::Draw);
        row("two heads on one food", ".>*<./.....", "RL", "1>*<2/.....", Outcome::Draw);
        row("head on across the border", "border: open/length: 1/<..>./.....", "LR", "<..>./.....",
            Outcome::Draw);
        row("a swap across the border", "border: open/length: 1/<...>/.....", "LR", "<...>/.....",
            Outcome::Draw);
        row("two heads on one food across the border", "border: open/length: 1/<..>*/.....", "LR",
            "<..>*/.....", Outcome::Draw);
        row("head on through a portal", "length: 1/.>A../...../.A.<.", "RL", ".>A../...../.A.<.",
            Outcome::Draw);
        row("a swap through a portal", "length: 1/.>A../...../.A<..", "RL", ".>A../...../.A<..",
            Outcome::Draw);
        row("two heads on one food through a portal", "length: 1/.>A../...../.A*<.", "RL",
            ".>A../...../.A*<.", Outcome::Draw);
        row("head on at a one-way exit", "length: 1/.>A../...../..a<.", "RL", ".>A../...../...<.",
            Outcome::Draw);
        row("two heads into one one-way portal", "length: 1/.>A<./...../..a..", "RL",
            ".>A<./...../.....", Outcome::Draw);
        row("two heads pass in one two-way portal", "length: 1/.>A<./...../..A..", "RL",
            "..A../...../.<A>.", Outcome::Unfinished);
        row("a swap through a portal and the border", "border: open/length: 1/.>A../...../<...A",
            "RL", ".>A../...../<...A", Outcome::Draw);
        row("a closed wall keeps two heads apart", "border: timed/length: 1/<..>./.....", "LR",
            "<...>/.....", Outcome::Won, 1);
        row("a third outlives a meeting across the border", "border: open/length: 1/<..>*/.>...",
            "LRR", "<..>*/..>..", Outcome::Won, 2);
        row("food that two died for stays", "length: 1/.>A../.A*<./>..../>....", "RLRR",
            "..A../.A*../.>.../.>...", Outcome::Unfinished);
        row("the last alive wins", "..>../..>..", "DR", "11v../.22>.", Outcome::Won, 1);
        row("another's passable tail", "length: 2/.>.>./.....", "RR", ".1>2>/.....",
            Outcome::Unfinished);
        row("another's solid tail", "length: 2/tail: solid/.>.>./.....", "RR", "1>.2>/.....",
            Outcome::Won, 1);
        row("the dead leave the board", "..>../..>../..>..", "UR R", "...../.22>./.33>.",
            Outcome::Unfinished);
        row("a head takes a dead snake's tail cell", "length: 2/.>.>/..../.>..", "RRR",
            ".1>./..../.3>.", Outcome::Unfinished);
        row("both reach the goal", "goal: 1/..>*/..>*", "RR", "111>/222>", Outcome::Draw);
        row("one reaches the goal", "goal: 1/..>./..>*", "RR", ".11>/222>", Outcome::Won, 1);
    }

    void severalSnakes()
    {
        QFETCH(QString, level);
        QFETCH(QString, moves);
        const Game game = played(level, moves);
        QTEST(test::picture(game.board()), "after");
        QTEST(game.board().outcome(), "outcome");
        QTEST(game.board().winner().value_or(-1), "winner");
    }

    void anUnseatedArrowIsFloor()
    {
        const Game game(test::courseOf("food-period: 3600/<.^./...."), 1, 1);
        QCOMPARE(test::picture(game.board()), "<11./....");
    }

    void speedupStartsWithTheNextStepAndHasAFloor()
    {
        const Game game = played("step: 100/speedup: 40/points: 7/..>**../.......", "RRRRR");
        QCOMPARE(game.board().time(), 100 + 60 + 40 + 40 + 40);
        QCOMPARE(game.board().snake(0).score, 14);
        QCOMPARE(game.board().outcome(), Outcome::Crashed);
    }

    void foodIsTheSeedsPickAmongFreeCells()
    {
        const Game game(test::courseOf("..>../....."), 42);
        const auto pick = static_cast<Cell>(std::mt19937_64(42)() % 7);
        QCOMPARE(game.board().foods().size(), 1U);
        QCOMPARE(game.board().foods().front().cell, 3 + pick);
    }

    void periodicFoodComesInTheStepThatPassesThePeriod()
    {
        Game game(makeCourse(
                      test::emptyLevel(200, 200, {.stepMs = 400, .food = 2, .foodPeriodMs = 1000})),
                  1);
        QString counts;
        for (int step = 0; step < 9; ++step) {
            counts += QString::number(game.board().foods().size());
            game.step(Direction::Right);
        }
        QCOMPARE(counts, "000112222");
    }
};

COIL_TEST(StepTest)
#include "StepTest.moc"
