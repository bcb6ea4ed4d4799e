#include "core/session/Recorder.h"
#include "core/session/TurnQueue.h"
#include "tests/support/FakeClock.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"

#include <QSignalSpy>
#include <QTest>

using namespace coil;

class GameModelTest : public QObject {
    Q_OBJECT

    using State = GameModel::State;

    struct Rig {
        explicit Rig(
            const QString& level = "border: open/step: 100/food-period: 3600/..>.../......",
            std::int64_t lastStep = Replay::maxSteps)
        {
            model.load(Game(test::courseOf(level), 1), {&queue}, lastStep);
        }

        void run(double ms, double frameMs = 10) { clock.run(model, ms, frameMs); }
        std::int64_t steps() const { return model.board().steps(); }

        test::FakeClock clock;
        TurnQueue queue;
        GameModel model{clock};
    };

    struct Thinker : TurnQueue {
        bool isReady(const Board& /*board*/, int /*seat*/) override { return hasAnswer; }
        bool hasAnswer = false;
    };

private slots:
    void theFirstStepIsTakenAtOnceAndThenDrawn()
    {
        Rig rig;
        rig.model.run();
        QCOMPARE(rig.steps(), 1);
        QCOMPARE(rig.model.fraction(), 0.0);
        rig.run(75);
        QCOMPARE(rig.steps(), 1);
        QCOMPARE(rig.model.fraction(), 0.75);
        QCOMPARE(rig.model.shownTime(), 75);
    }

    void stepsDoNotDriftWhateverTheFrames()
    {
        Rig rig;
        rig.model.run();
        rig.run(600'050, 17.3);
        QCOMPARE(rig.steps(), 6001);
        QVERIFY(std::abs(rig.model.shownTime() - 600'050) <= 1);
    }

    void noTimerRunsWhileWaitingPausedOrOver()
    {
        Rig rig("step: 100/..>./....");
        QVERIFY(!rig.model.isTicking());
        rig.model.run();
        QVERIFY(rig.model.isTicking());
        rig.model.pause();
        QVERIFY(!rig.model.isTicking());
        rig.model.run();
        rig.run(100);
        QCOMPARE(rig.model.state(), State::Over);
        rig.run(100);
        QCOMPARE(rig.model.fraction(), 1.0);
        QVERIFY(!rig.model.isTicking());
    }

    void aStallPausesInsteadOfStepping()
    {
        Rig rig;
        rig.model.run();
        rig.run(2000, 2000);
        QCOMPARE(rig.model.state(), State::Paused);
        QCOMPARE(rig.steps(), 1);
    }

    void aCountInHoldsTheGameWhereItWas()
    {
        Rig rig;
        rig.model.run();
        rig.run(40);
        rig.model.pause();
        rig.clock.advance(5000);
        QSignalSpy beats(&rig.model, &GameModel::beat);
        rig.model.countIn();
        rig.run(GameModel::countInBeats * GameModel::beatMs);
        QCOMPARE(beats.size(), GameModel::countInBeats);
        QCOMPARE(rig.model.state(), State::Running);
        QCOMPARE(rig.model.shownTime(), 40);
    }

    void aRateScalesTimeAndTheLastStepStopsIt()
    {
        Rig rig("border: open/step: 100/food-period: 3600/..>.../......", 100);
        rig.model.setRate(64);
        rig.model.run();
        rig.run(100);
        QCOMPARE(rig.steps(), 65);
        rig.model.setRate(GameModel::fastestRate);
        rig.run(10);
        QCOMPARE(rig.steps(), 100);
        QCOMPARE(rig.model.state(), State::Paused);
    }

    void itWaitsForASourceThatIsNotReady()
    {
        Thinker thinker;
        Rig rig;
        rig.model.setSource(0, &thinker);
        rig.model.run();
        rig.run(1000);
        QCOMPARE(rig.steps(), 0);
        thinker.hasAnswer = true;
        rig.run(10);
        QCOMPARE(rig.steps(), 1);
    }

    void theRecorderHandsOverAReplayThatPlaysTheSame()
    {
        Rig rig("step: 100/..>*./...../.....");
        Recorder recorder(rig.model);
        recorder.begin({rig.model.board().course(), 1, {Seat()}});
        QSignalSpy finished(&recorder, &Recorder::finished);
        rig.model.run();
        rig.queue.push(Direction::Down, Direction::Right);
        rig.run(1000);
        QCOMPARE(finished.size(), 1);
        Game again = recorder.replay().start();
        recorder.replay().playOn(again);
        QCOMPARE(test::picture(again.board()), test::picture(rig.model.board()));
        QVERIFY(recorder.replay().result == GameResult::of(again.board()));
        QCOMPARE(recorder.replay().result.steps, 4);
    }
};

COIL_TEST(GameModelTest)
#include "GameModelTest.moc"
