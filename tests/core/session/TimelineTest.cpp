#include "core/session/Playhead.h"
#include "core/session/ReplayPlayer.h"
#include "tests/support/FakeClock.h"
#include "tests/support/Replays.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;

class TimelineTest : public QObject {
    Q_OBJECT

    static bool isSameBoard(const Board& a, const Board& b)
    {
        return a.snakes() == b.snakes() && a.foods() == b.foods() && a.items() == b.items()
               && a.risenWalls() == b.risenWalls() && GameResult::of(a) == GameResult::of(b);
    }

    /// It eats in steps 2 and 4, and crashes in step 6.
    static TimelinePtr shortGame()
    {
        return std::make_shared<const Timeline>(test::recordMoves(
            "length: 1/step: 100/speedup: 10/food-period: 99/>.*.*./......", "RRRRRR"));
    }

private slots:
    void anyMomentIsAsPlayedFromTheStart_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("plain") << Rules();
        QTest::newRow("with items") << Rules{.bonusEvery = 2, .shrinkEvery = 3};
    }

    void anyMomentIsAsPlayedFromTheStart()
    {
        QFETCH(Rules, rules);
        const Replay replay = test::recordCycle(test::emptyLevel(20, 20, rules), 9000);
        const Timeline timeline(replay);
        QCOMPARE(timeline.steps(), 9000);
        QCOMPARE(timeline.result(), replay.result);
        Game game = replay.start();
        for (const int step : {0, 1, 2047, 2048, 2049, 4096, 8191, 8192, 9000}) {
            replay.playOn(game, step);
            QVERIFY(isSameBoard(timeline.gameAt(step).board(), game.board()));
            QCOMPARE(timeline.stepAt(game.board().time()), step);
        }
        QCOMPARE(timeline.gameAt(-5).board().steps(), 0);
        QCOMPARE(timeline.gameAt(99'999).board().steps(), 9000);
    }

    void aCutIsAsIfTheGameHadBeenLeftThere()
    {
        const Replay replay = test::recordCycle(test::emptyLevel(12, 12), 9000);
        const Timeline timeline(replay);
        for (const int step : {0, 500, 2100, 4000}) {
            Replay left = replay;
            left.turns.resize(step);
            const PlayedReplay played(left);
            const PlayedReplay cut = timeline.cutAt(step);
            QVERIFY(cut.replay.turns == left.turns && cut.splits == played.splits);
            QVERIFY(isSameBoard(cut.game.board(), played.game.board()));
        }
        QVERIFY(timeline.cutAt(4000).splits != timeline.cutAt(2100).splits);
    }

    void marksMealsAndCrashes()
    {
        const TimelinePtr timeline = shortGame();
        QCOMPARE(timeline->meals(), (std::vector<std::int64_t>{2, 4}));
        QCOMPARE(timeline->crashes(), std::vector<std::int64_t>{6});
    }

    void turnsAfterTheEndAreNotPlayed()
    {
        Replay replay = shortGame()->replay();
        replay.turns.resize(50);
        QCOMPARE(Timeline(replay).steps(), 6);
    }

    void canBeCancelled()
    {
        const Timeline timeline(test::recordCycle(test::emptyLevel(20, 20), 9000),
                                [](std::int64_t steps) { return steps < 3000; });
        QVERIFY(timeline.steps() >= 3000 && timeline.steps() < 9000);
    }

    void playerEndsAsTheGameDidWhateverTheSnakesAndRules()
    {
        std::mt19937 random(4);
        test::FakeClock clock;
        ReplayPlayer player(clock);
        player.model().setRate(64);
        for (int round = 0; round < 60; ++round) {
            Level level = test::randomCourse(random, maxSnakes)->level;
            level.rules.bonusEvery = round % 2;
            const CoursePtr course = makeCourse(level);
            const Replay replay =
                test::record(course, round, std::vector<Seat>(course->topology.starts().size()),
                             300, [&](const Board& board) { return test::wander(board, random); });
            player.load(std::make_shared<const Timeline>(replay));
            player.seek(replay.result.steps / 2);
            player.play();
            clock.run(player.model(), double(replay.result.time) / 64 + 50);
            QCOMPARE(GameResult::of(player.model().board()), replay.result);
            QVERIFY(!player.model().isTicking());
        }
    }

    void playerStepsAndJumpsEitherWay()
    {
        const test::FakeClock clock;
        ReplayPlayer player(clock);
        player.load(shortGame());
        std::vector<std::int64_t> visited;
        for (const auto move :
             {&ReplayPlayer::stepBack, &ReplayPlayer::stepForward, &ReplayPlayer::seekNextMeal,
              &ReplayPlayer::seekNextMeal, &ReplayPlayer::seekNextMeal, &ReplayPlayer::stepForward,
              &ReplayPlayer::stepBack, &ReplayPlayer::seekPreviousMeal,
              &ReplayPlayer::seekPreviousMeal, &ReplayPlayer::seekPreviousMeal}) {
            (player.*move)();
            visited.push_back(player.position());
        }
        QCOMPARE(visited, (std::vector<std::int64_t>{0, 1, 2, 4, 6, 6, 5, 4, 2, 0}));
    }

    void playheadKeepsToTheRecordingsOwnPace()
    {
        Playhead playhead(shortGame());
        playhead.advanceTo(50);
        QCOMPARE(playhead.board().steps(), 1);
        QCOMPARE(playhead.fraction(), 0.5);
        playhead.advanceTo(100 + 100 + 45);
        QCOMPARE(playhead.board().steps(), 3);
        QCOMPARE(playhead.fraction(), 0.5);
        playhead.advanceTo(99'000);
        QCOMPARE(playhead.board().steps(), 6);
        QCOMPARE(playhead.fraction(), 1.0);
    }
};

COIL_TEST(TimelineTest)
#include "TimelineTest.moc"
