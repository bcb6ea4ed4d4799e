#include "core/game/Replay.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <set>

using namespace coil;

class InvariantTest : public QObject {
    Q_OBJECT

    static Game randomGame(std::mt19937& random)
    {
        const CoursePtr course = test::randomCourse(random, maxSnakes);
        return {course, random(), static_cast<int>(course->topology.starts().size())};
    }

    /// Each cell holds at most one thing, and the board's quick answers agree with its lists.
    static bool isConsistent(const Board& board)
    {
        std::set<Cell> taken;
        bool holds = true;
        for (int seat = 0; seat < board.seats(); ++seat) {
            if (!board.snake(seat).isAlive())
                continue;
            for (const Segment& segment : board.snake(seat).body)
                holds = holds && taken.insert(segment.cell).second
                        && board.map()[segment.cell].isFloor()
                        && board.seatAt(segment.cell) == seat;
        }
        for (const Food& food : board.foods())
            holds = holds && taken.insert(food.cell).second && board.hasFood(food.cell)
                    && board.topology().isInArena(food.cell);
        int free = 0;
        for (Cell cell = 0; cell < board.map().cellCount(); ++cell) {
            if (board.topology().isInArena(cell) && !taken.contains(cell))
                holds = holds && board.freeCells().nth(free++) == cell;
        }
        return holds && free == board.freeCells().size();
    }

private slots:
    void foodIsNeverOnASnakeOrOffTheArena()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 400; ++round) {
            Game game = randomGame(random);
            while (!game.board().isOver() && game.board().steps() < 150) {
                QVERIFY2(isConsistent(game.board()), qPrintable(test::picture(game.board())));
                game.step(test::wander(game.board(), random));
            }
        }
    }

    void foodFindsTheLastFreeCells()
    {
        Game game(makeCourse(test::emptyLevel(10, 10, {.food = 3})), 1);
        while (!game.board().isOver()) {
            QVERIFY2(isConsistent(game.board()), qPrintable(test::picture(game.board())));
            game.step(test::cycleMove(game.board()));
        }
        QCOMPARE(std::ssize(game.board().snake(0).body), 100);
    }

    void aCopyAndAReplayPlayOnIdentically()
    {
        std::mt19937 random(2);
        for (int round = 0; round < 300; ++round) {
            Game game = randomGame(random);
            Replay replay{game.board().course(), game.seed(),
                          std::vector<Seat>(game.board().seats())};
            Game copy = game;
            while (!game.board().isOver() && game.board().steps() < 200) {
                if (game.board().steps() == 5)
                    copy = game;
                replay.turns.push_back(test::wander(game.board(), random));
                game.step(replay.turns.back());
            }
            for (Game other : {copy, replay.start()}) {
                replay.playOn(other);
                QVERIFY(other.board().snakes() == game.board().snakes());
                QVERIFY(other.board().foods() == game.board().foods());
                QVERIFY(GameResult::of(other.board()) == GameResult::of(game.board()));
            }
        }
    }

    void aFullBoardEnds()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 60; ++round) {
            const Rules rules{.length = 1,
                              .growth = 1 + round % 3,
                              .food = 1 + round % 5,
                              .tail = static_cast<Tail>(round % 2)};
            const int width = 2 + round % 7;
            Game game(makeCourse(test::emptyLevel(width, 2 + 2 * (round % 4), rules)), random());
            while (!game.board().isOver() && game.board().steps() < 10'000)
                game.step(test::cycleMove(game.board()));
            QCOMPARE(game.board().outcome(), Outcome::Won);
            QCOMPARE(game.board().snake(0).length(), game.board().map().cellCount());
        }
    }

    void aLargeCellSetFindsEachMemberInOrder()
    {
        std::mt19937 random(4);
        constexpr int cells = 20'000;
        CellSet set(cells);
        std::set<Cell> expected;
        for (int change = 0; change < cells; ++change) {
            const auto cell = static_cast<Cell>(random() % cells);
            const bool isMember = random() % 3 != 0;
            set.set(cell, isMember);
            if (isMember)
                expected.insert(cell);
            else
                expected.erase(cell);
        }
        int rank = 0;
        for (const Cell cell : expected)
            QCOMPARE(set.nth(rank++), cell);
        QCOMPARE(set.size(), rank);
    }
};

COIL_TEST(InvariantTest)
#include "InvariantTest.moc"
