#include "core/formats/GameText.h"
#include "tests/support/TestRunner.h"
#include "tests/ui/window/WatchFixture.h"
#include "ui/board/NameTagLayer.h"
#include "ui/versus/MatchDirector.h"
#include "ui/versus/Scoreboard.h"

#include <random>

using namespace coil;

/// One feature entered from another, and the way back.
class DetoursTest : public QObject {
    Q_OBJECT

    using Fixture = test::WatchFixture;

    /// The person crashes in the second step, and the rival lives on.
    static void loseARound(Fixture& app)
    {
        app.desktop().findChild<MatchDirector*>()->start(
            {{}, test::courseOf("food-period: 3600/goal: 5/......>./..>...../........")});
        playOut(app);
    }

    static void playOut(Fixture& app)
    {
        Fixture::press(Qt::Key_Space);
        app.run(10'000);
    }

    static void watchThisGame(Fixture& app)
    {
        Fixture::press(Qt::Key_V);
        QTRY_VERIFY(app.watchMode().isActive());
    }

    static void tryANewLevel()
    {
        Fixture::press(Qt::Key_N, Qt::ControlModifier);
        Fixture::press(Qt::Key_F5);
    }

    static void closeTheEditor()
    {
        Fixture::press(Qt::Key_Escape);
        Fixture::press(Qt::Key_W, Qt::ControlModifier);
    }

    static void pauseAfterThreeSteps(Fixture& app)
    {
        app.model().run();
        app.run(2.5 * app.board().nextStepMs());
        app.model().pause();
    }

private slots:
    void aPausedGameWaitsForATestRun_data()
    {
        QTest::addColumn<bool>("quits");
        QTest::newRow("closing the editor") << false;
        QTest::newRow("quitting") << true;
    }

    void aPausedGameWaitsForATestRun()
    {
        QFETCH(bool, quits);
        Fixture app;
        pauseAfterThreeSteps(app);
        tryANewLevel();
        pauseAfterThreeSteps(app);
        QVERIFY(app.caption().detail.endsWith("Esc to edit"));
        Fixture::press(Qt::Key_R);
        playOut(app);
        if (quits)
            app.relaunch();
        else
            closeTheEditor();
        QCOMPARE(app.stage().hud().title(), "Gates");
        QCOMPARE(app.board().steps(), 3);
        QVERIFY(app.storedGames().isEmpty());
        playOut(app);
        QCOMPARE(app.storedGames().size(), 1);
        QCOMPARE(app.storedGames()[0].result, GameResult::of(app.board()));
    }

    void aWaitingGameKeepsItsBorderAndTakesANewName()
    {
        Fixture app;
        app.play().choices().setBorder(Border::Open, 1000);
        pauseAfterThreeSteps(app);
        tryANewLevel();
        app.play().setPlayerName("Ada");
        closeTheEditor();
        QCOMPARE(app.play().recorder().replay().seats[0].name, "Ada");
        Fixture::press(Qt::Key_R);
        QCOMPARE(app.board().rules().border, Border::Open);
    }

    void aRaceGoesOnAtTheNextStart()
    {
        Fixture app;
        const Replay daily = Fixture::dailyLane();
        app.watch(daily);
        Fixture::press(Qt::Key_G);
        pauseAfterThreeSteps(app);
        app.relaunch("pocket");
        app.relaunch();
        QVERIFY(app.stage().hud().figures().contains(Hud::Figure{"Ghost", "10", Tone::Muted}));
        QCOMPARE(app.play().setup().daily, daily.daily);

        app.play().play({.course = daily.course, .seed = daily.seed});
        pauseAfterThreeSteps(app);
        app.relaunch();
        QCOMPARE(app.board().steps(), 3);
        QVERIFY(!app.play().setup().ghost);
    }

    void everyGameThatMovesIsStoredOnceWhateverComesBetween()
    {
        Fixture app;
        QMap<Seed, std::int64_t> stepsPlayed;
        const auto playOn = [&](int ms) {
            if (!app.play().isActive())
                return;
            app.model().run();
            app.run(ms);
            app.model().pause();
            if (app.play().setup().isKept && app.board().steps() > 0)
                stepsPlayed[app.model().game().seed()] = app.board().steps();
        };
        const std::vector<std::function<void()>> deeds{
            [&] { playOn(300); },
            [&] { playOn(300); },
            [&] { playOn(9000); },
            [] { Fixture::press(Qt::Key_R); },
            [] { Fixture::press(Qt::Key_Escape); },
            tryANewLevel,
            closeTheEditor,
            [&] { app.desktop().open("grid"); },
            [&] { app.relaunch(); },
        };
        std::mt19937 random(1);
        for (int deed = 0; deed < 150; ++deed)
            deeds[random() % deeds.size()]();
        app.play().play({test::courseOf(">./..")});

        QList<std::int64_t> stored;
        for (const StoredGame& game : app.storedGames())
            stored << game.result.steps;
        QCOMPARE_GT(stored.size(), 5);
        QVERIFY(std::ranges::is_permutation(stored, stepsPlayed.values()));
    }

    void aRoundThatARivalWonIsLost()
    {
        Fixture app;
        loseARound(app);
        QCOMPARE(outcomeKeyword(app.storedGames().value(0).result), "lost");
    }

    void aMatchKeepsItsScoreOverATestRun()
    {
        Fixture app;
        loseARound(app);
        tryANewLevel();
        QCOMPARE(app.caption().headline, "Test run");
        QVERIFY(!app.find<Scoreboard>().isVisible());
        playOut(app);
        closeTheEditor();
        QVERIFY(app.find<Scoreboard>().isVisible());
        QCOMPARE(app.find<Scoreboard>().entries()[0].wins, 0);
        QCOMPARE(app.find<Scoreboard>().entries()[1].wins, 1);
        QVERIFY(app.caption().headline.startsWith("Round 2"));
    }

    void aRaceKeepsItsGhostOverATestRun()
    {
        Fixture app;
        app.watch(Fixture::lane());
        Fixture::press(Qt::Key_G);
        tryANewLevel();
        closeTheEditor();
        QCOMPARE(app.caption().headline, "Race");
        QCOMPARE(app.stage().hud().figures()[1].label, "Ghost");
    }

    void nothingThatGoesOnFromATestRunIsKept_data()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("a race") << Qt::Key_G;
        QTest::newRow("taking over") << Qt::Key_T;
    }

    void nothingThatGoesOnFromATestRunIsKept()
    {
        QFETCH(Qt::Key, key);
        Fixture app;
        tryANewLevel();
        playOut(app);
        watchThisGame(app);
        Fixture::press(key);
        playOut(app);
        QVERIFY(app.play().isActive() && app.board().isOver());
        QVERIFY(app.storedGames().isEmpty());
        Fixture::press(Qt::Key_Escape);
        QVERIFY(app.desktop().edit().isActive());
    }

    void aVerdictOutlastsWatchingTheGameAndChangingAKey()
    {
        Fixture app;
        app.watch(Fixture::lane());
        Fixture::press(Qt::Key_G);
        playOut(app);
        const QString verdict = app.caption().detail;
        QVERIFY(verdict.startsWith("A dead heat"));
        watchThisGame(app);
        Fixture::press(Qt::Key_Escape);
        QCOMPARE(app.caption().detail, verdict);
        app.desktop().keys().restoreDefaults();
        QCOMPARE(app.caption().detail, verdict);
    }

    void practiceFromAMatchStillKnowsWhoIsWho()
    {
        Fixture app;
        loseARound(app);
        watchThisGame(app);
        Fixture::press(Qt::Key_T);
        QVERIFY(!app.find<Scoreboard>().isVisible());
        QVERIFY(app.stage().scene().nameTags().isVisible());
        QCOMPARE(app.stage().hud().figures()[1].label, "Rookie");
        playOut(app);
        QCOMPARE(app.board().winner(), 1);
        QVERIFY(!app.stage().presenter().isWinCheered());
    }
};

COIL_TEST(DetoursTest)
#include "DetoursTest.moc"
