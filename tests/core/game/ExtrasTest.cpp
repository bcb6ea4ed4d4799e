#include "core/design/Warnings.h"
#include "core/formats/LevelWriter.h"
#include "core/game/Game.h"
#include "core/game/extras/Surroundings.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;

class ExtrasTest : public QObject {
    Q_OBJECT

    /// With an item that lasts a second in the fifth cell.
    static Board stepOnto(Item::Kind kind, const QString& level, const QString& moves)
    {
        Board board(test::courseOf("step: 100/" + level), 1);
        board.addItem({4, kind, 0, 1000});
        for (const QChar letter : moves)
            Step::take(board, Turns(directionOfLetter(letter.toLatin1()).value()));
        return board;
    }

    static int countOf(const Board& board, Item::Kind kind)
    {
        return int(std::count_if(board.items().begin(), board.items().end(),
                                 [kind](const Item& item) { return item.kind == kind; }));
    }

    /// The arena as it would be if every obstacle were a wall of the map.
    static int arenaAmongObstacles(const Board& board)
    {
        Map map = board.map();
        for (Cell cell = 0; cell < map.cellCount(); ++cell) {
            if (board.isObstacle(cell) || map[cell].isStart())
                map.set(cell, board.isObstacle(cell) ? Tile::wall() : Tile::floor());
        }
        Cell start = 0;
        while (map[start] != Tile::floor() || !board.topology().isInArena(start))
            ++start;
        map.set(start, Tile::start(Direction::Up));
        return Topology(map, board.rules().border).arenaSize();
    }

private slots:
    void aBonusIsWorthMoreTheSoonerItIsEaten()
    {
        const Board soon = stepOnto(Item::Kind::Bonus, "...>../......", "R");
        QCOMPARE(soon.snake(0).score, 46);
        QCOMPARE(soon.snake(0).length(), 3);
        QCOMPARE(soon.snake(0).eaten, 0);
        QVERIFY(soon.items().empty());
        QCOMPARE(stepOnto(Item::Kind::Bonus, ">...../......", "RRRR").snake(0).score, 34);
    }

    void shrinkingFood_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("after");
        QTest::newRow("from the tail") << "length: 4/shrink-by: 2/...>../......"
                                       << "...1>./......";
        QTest::newRow("never the head") << "shrink-by: 9/...>../......"
                                        << "....>./......";
        QTest::newRow("growth to come goes first") << "length: 7/shrink-by: 3/...>../......"
                                                   << ".111>./......";
    }

    void shrinkingFood()
    {
        QFETCH(QString, level);
        const Board board = stepOnto(Item::Kind::Shrink, level, "R");
        QTEST(test::picture(board), "after");
        QCOMPARE(board.snake(0).growth, 0);
        QCOMPARE(board.freeCells().size(), 12 - board.snake(0).length());
    }

    void poisonKillsAndACrackIsStampedOut()
    {
        QCOMPARE(stepOnto(Item::Kind::Poison, "...>../......", "R").snake(0).crash, Crash::Poison);
        const Board stamped = stepOnto(Item::Kind::Crack, "...>../......", "R");
        QVERIFY(!stamped.isOver());
        QVERIFY(stamped.items().empty());
    }

    void aRisenWallKillsAndTakesRoom()
    {
        Board board = stepOnto(Item::Kind::Crack, "...>../......", "");
        board.raiseWall(4);
        QCOMPARE(board.room(), 11);
        Step::take(board, Turns(Direction::Right));
        QCOMPARE(board.snake(0).crash, Crash::Wall);
    }

    void treatsComeAfterTheirFoodsAndRunOut()
    {
        Level level = test::emptyLevel(60, 60,
                                       {.stepMs = 250,
                                        .foodPeriodMs = 3'600'000,
                                        .bonusEvery = 2,
                                        .shrinkEvery = 3,
                                        .itemTimeMs = 1000});
        for (const Cell cell : {1, 2, 3})
            level.map.set(cell, Tile::food());
        Game game(makeCourse(level), 5);
        QString bonuses;
        QString shrinkers;
        for (int step = 0; step < 8; ++step) {
            game.step(Direction::Right);
            bonuses += QString::number(countOf(game.board(), Item::Kind::Bonus));
            shrinkers += QString::number(countOf(game.board(), Item::Kind::Shrink));
        }
        QCOMPARE(bonuses, "01111000");
        QCOMPARE(shrinkers, "00111100");
    }

    void eachRuleHasItsOwnGenerator()
    {
        const auto start = [](const Rules& rules) {
            return Game(makeCourse(test::emptyLevel(30, 30, rules)), 9).board();
        };
        const Board poisoned = start({.food = 5, .poisonFood = 4});
        QVERIFY(poisoned.foods() == start({.food = 5}).foods());
        // Recorded games depend on these cells, on every machine.
        QList<Cell> cells;
        for (const Item& item : poisoned.items())
            cells << item.cell;
        QCOMPARE(cells, QList<Cell>({13, 74, 136, 266}));
    }

    void obstaclesAreAnnouncedFairAndNeverCutTheArena()
    {
        std::mt19937 random(6);
        std::size_t walls = 0;
        for (int round = 0; round < 250; ++round) {
            Level level = test::randomCourse(random, 2)->level;
            level.rules.poisonFood = round % 2 * 4;
            level.rules.itemTimeMs = 3'600'000;
            level.rules.risingWalls = 2;
            level.rules.food = 8;
            level.rules.isPeaceful = true;
            const CoursePtr course = makeCourse(level);
            Game game(course, random(), int(course->topology.starts().size()));
            const Board& board = game.board();
            while (!board.isOver() && board.steps() < 80) {
                const Board before = board;
                const bool rose = game.step(test::wander(board, random)).wallRose;
                QCOMPARE(rose, board.risenWalls() != before.risenWalls());
                for (auto wall = before.risenWalls().size(); wall < board.risenWalls().size();
                     ++wall) {
                    QVERIFY(before.isObstacle(board.risenWalls()[wall]));
                    QVERIFY(!isInFrontOfHead(board, board.risenWalls()[wall]));
                }
                for (const Item& item : board.items())
                    QVERIFY(item.since < board.time() || !isInFrontOfHead(board, item.cell));
            }
            walls += board.risenWalls().size();
            const int obstacles = int(board.risenWalls().size() + board.items().size());
            if (obstacles > 0)
                QCOMPARE(arenaAmongObstacles(board), course->topology.arenaSize() - obstacles);
        }
        QVERIFY(walls > 100);
    }

    void whatIsInFrontOfAHead()
    {
        const Board board(test::courseOf("length: 1/>.........../............/............"), 1);
        QString marks;
        for (Cell cell = 0; cell < board.map().cellCount(); ++cell)
            marks += isInFrontOfHead(board, cell) ? 'x' : '.';
        QCOMPARE(marks, "xxxxxxxxx..."
                        "xxx........."
                        "xx..........");
    }

    void peaceful_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("isOver");
        const auto row = [](const char* name, const char* level, const char* moves,
                            const char* after, bool isOver) {
            QTest::newRow(name) << level << moves << after << isOver;
        };
        row("waits at the border", "..>/...", "RRR", "11>/...", false);
        row("goes on after a turn", "..>/...", "RRD", ".11/..v", false);
        row("waits at itself", "length: 5/....>/.....", "DLUU", "..111/...<1", false);
        row("ends with no move", "..>./...#", "RR", ".11>/...#", true);
        row("waits for a timed wall", "border: timed/..>./...#", "RRR", ".11>/...#", false);
        row("both wait at a meeting", "..>.<../.......", "RL", "11>.<22/.......", false);
        row("both need the one cell", "..>.<../.#####./.......", "RL", "11>.<22/.#####./.......",
            true);
        row("only one needs the cell", "..>.<../.###.#./.......", "RL", "11>.<22/.###.#./.......",
            false);
        row("waits behind one that waits", "length: 2/.>.>/....", "RR", "1>2>/....", false);
    }

    void peaceful()
    {
        QFETCH(QString, level);
        QFETCH(QString, moves);
        const CoursePtr course = test::courseOf("peaceful-mode: on/food-period: 3600/" + level);
        Game game(course, 1, int(course->topology.starts().size()));
        test::play(game, moves);
        QTEST(test::picture(game.board()), "after");
        QTEST(game.board().isOver(), "isOver");
        QCOMPARE(game.board().time(), 140 * game.board().steps());
    }

    void theKeysAreWrittenOnlyWhenOnAndLeaveTitlesAlone()
    {
        QCOMPARE(levelText(test::levelOf("Poison Garden/bonus-every: 0/peaceful mode: OFF/>./..")),
                 "name: Poison Garden\n\n>.\n..\n");
        const QByteArray allOn = "bonus-every: 5\nshrink-every: 4\nshrink-by: 2\npoison-food: 3\n"
                                 "item-time: 7.5\nrising-walls: 1\npeaceful-mode: on\n\n>.\n..\n";
        QCOMPARE(levelText(test::levelOf(allOn)), allOn);
    }

    void fillingAmongRisingWallsDrawsAWarning()
    {
        const auto warnings = findWarnings(*test::courseOf("rising-walls: 1/..>./...."));
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(warnings.front().kind, Problem::Kind::RisingWallsMayForbidFill);
    }
};

COIL_TEST(ExtrasTest)
#include "ExtrasTest.moc"
