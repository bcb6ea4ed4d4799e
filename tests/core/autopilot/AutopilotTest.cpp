#include "core/autopilot/AutopilotGame.h"
#include "tests/core/autopilot/Flights.h"
#include "tests/support/Pilots.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;
using namespace coil::test;

class AutopilotTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryPromiseAndEndsEveryGame()
    {
        std::mt19937 random(5);
        int promises = 0;
        for (Seed seed = 0; seed < 300; ++seed) {
            const Game game(randomCourse(random), seed);
            const Flight flight = fly(game);
            QVERIFY2(flight.board.isOver() && !flight.tookPromiseBack
                         && (flight.isWon() || !flight.certainSince),
                     qPrintable(picture(game.board())));
            promises += flight.certainSince ? 1 : 0;
        }
        QCOMPARE_GT(promises, 10);
    }

    void bringsAPersonsGameToACertainWin()
    {
        int games = 0;
        for (Seed seed = 0; seed < 60; ++seed) {
            if (const std::optional<Game> game = playedByHand(standardTest(12), seed, 30)) {
                const Flight flight = fly(*game);
                QVERIFY2(flight.certainSince && flight.isWon(), qPrintable(picture(game->board())));
                ++games;
            }
        }
        QCOMPARE_GT(games, 20);
    }

    void carriesOnAfterATurnThatWasNotItsOwn()
    {
        std::mt19937 random(1);
        Game game(standardTest(12), 1);
        Autopilot pilot;
        while (!game.board().isOver()) {
            const Turns turn(pilot.nextTurn(game.board(), 0));
            const bool interferes = game.board().snake(0).length() < 5 && random() % 3 == 0;
            game.step(interferes ? wander(game.board(), random) : turn);
        }
        QCOMPARE(game.board().outcome(), Outcome::Won);
    }

    void followsTheRouteThatItShows()
    {
        Game game(standardTest(10), 3);
        const Board& board = game.board();
        Autopilot pilot;
        while (board.snake(0).length() < 20) {
            pilot.nextTurn(board, 0);
            const std::vector<Segment> route(pilot.route().begin(), pilot.route().end());
            QCOMPARE(route.back().cell, board.foods().front().cell);
            for (const Segment& step : route) {
                game.step(pilot.nextTurn(board, 0));
                QCOMPARE(board.snake(0).body.front(), step);
            }
        }
    }

    void playsOneGameForASeedHoweverOftenItIsAsked()
    {
        const Replay replay = playAutopilotGame(standardTest(10), 9);
        Game game = replay.start();
        Autopilot pilot;
        for (const Turns turns : replay.turns) {
            QCOMPARE(pilot.nextTurn(game.board(), 0), turns[0]);
            QCOMPARE(pilot.nextTurn(game.board(), 0), turns[0]);
            game.step(turns);
        }
        QCOMPARE(GameResult::of(game.board()), replay.result);
    }

    void stopsAtALimitOrOnRequest()
    {
        const GameResult limited = playAutopilotGame(standardTest(10), 1, 25).result;
        QCOMPARE(limited.outcome, Outcome::Unfinished);
        QCOMPARE(limited.steps, 25);
        int asked = 0;
        QCOMPARE(
            playAutopilotGame(standardTest(10), 1, 25, [&] { return ++asked > 7; }).result.steps,
            7);
    }

    void goesNearlyStraightToFoodOnTheLargestBoard()
    {
        for (const Tile tile : {Tile::floor(), Tile::wall()}) {
            Level level = emptyLevel(Map::maxSide, Map::maxSide, {.goal = 6});
            level.map.set(Point{100, 100}, tile);
            QVERIFY(fly({makeCourse(level), 1}, 6 * Map::maxSide).isWon());
        }
    }
};

COIL_TEST(AutopilotTest)
#include "AutopilotTest.moc"
