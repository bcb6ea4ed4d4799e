#include "core/formats/ReplayFile.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"
#include "tests/ui/window/WatchFixture.h"
#include "ui/play/watch/Race.h"
#include "ui/play/watch/ScrubBar.h"
#include "ui/style/FlatStyle.h"

#include <QComboBox>
#include <QTemporaryDir>

using namespace coil;

class WatchTest : public QObject {
    Q_OBJECT

    using Fixture = test::WatchFixture;

    QTemporaryDir m_folder;

private slots:
    void aFileOnTheCommandLinePlaysAndEscapeLeadsToAGame()
    {
        Fixture app(
            test::writeFile(m_folder.filePath("a.coilreplay"), replayBytes(Fixture::lane())));
        QTRY_VERIFY(app.watchMode().isActive());
        QCOMPARE(app.stage().hud().title(), "Lane");
        QCOMPARE(app.find<Dock>("wallTimer").findChild<QComboBox*>()->currentText(), "Solid");
        app.run(900);
        QCOMPARE(app.caption().tone, Tone::Danger);
        QVERIFY(app.player().isAtEnd());
        QVERIFY(app.storedGames().isEmpty());
        Fixture::press(Qt::Key_Escape);
        QVERIFY(app.play().isActive());
        QCOMPARE(app.stage().hud().title(), "Gates");
    }

    void aBadFileIsRefusedAndTheGameStays_data()
    {
        Replay boast = Fixture::lane();
        boast.result.score += 10;
        const QByteArray good = replayBytes(Fixture::lane());
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut") << good.chopped(9) << "cut short";
        QTest::newRow("altered") << QByteArray(good).replace("Lane", "Lame") << "altered";
        QTest::newRow("a false score") << replayBytes(boast) << "claims";
        QTest::newRow("newer") << QByteArray(good).replace("Coil\1", "Coil\2") << "newer version";
    }

    void aBadFileIsRefusedAndTheGameStays()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        Fixture app;
        app.desktop().open(test::writeFile(m_folder.filePath("bad.coilreplay"), bytes));
        QTRY_VERIFY(app.notice().contains(cause));
        QVERIFY(app.notice().contains("bad.coilreplay"));
        QVERIFY(app.play().isActive());
    }

    void keysWorkTheTransport()
    {
        Fixture app;
        app.watch(Fixture::lane());
        app.run(250);
        QCOMPARE(app.player().position(), 3);
        for (const auto& [key, position] : {std::pair(Qt::Key_Space, 3),
                                            {Qt::Key_Left, 2},
                                            {Qt::Key_Right, 3},
                                            {Qt::Key_PageDown, 4},
                                            {Qt::Key_End, 8},
                                            {Qt::Key_PageUp, 4},
                                            {Qt::Key_Home, 0}}) {
            Fixture::press(key);
            app.run(500);
            QCOMPARE(app.player().position(), position);
        }
        for (int count = 0; count < 9; ++count)
            Fixture::press(Qt::Key_Plus);
        QCOMPARE(app.player().model().rate(), 64.0);
        for (int count = 0; count < 12; ++count)
            Fixture::press(Qt::Key_Minus);
        Fixture::press(Qt::Key_Space);
        app.run(600);
        QCOMPARE(app.player().position(), 2);
    }

    void scrubbingHoldsTheReplayAndThenLetsItPlayOn()
    {
        FlatStyle style;
        Fixture app;
        app.watch(test::recordCycle(test::emptyLevel(10, 10), 1000));
        auto& bar = app.find<ScrubBar>();
        bar.setStyle(&style);
        QCoreApplication::processEvents();
        QTest::mousePress(&bar, Qt::LeftButton);
        const std::int64_t held = app.player().position();
        QVERIFY(held > 400 && held < 600);
        app.run(1000);
        QCOMPARE(app.player().position(), held);
        QTest::mouseRelease(&bar, Qt::LeftButton);
        app.run(1000);
        QVERIFY(bar.value() > held);
    }

    void watchingTheGameInHandLeavesItAsItWas()
    {
        Fixture app;
        Fixture::press(Qt::Key_Down);
        app.run(300);
        Fixture::press(Qt::Key_V);
        QTRY_VERIFY(app.watchMode().isActive());
        app.run(1000);
        QCOMPARE(app.player().model().board().snakes(), app.board().snakes());
        Fixture::press(Qt::Key_Escape);
        QCOMPARE(app.model().state(), GameModel::State::Paused);
        QCOMPARE(app.board().steps(), 3);
    }

    void takingOverIsUnrankedAndRestartsFromThatMoment()
    {
        Fixture app;
        const Replay daily = Fixture::dailyLane();
        app.watch(daily);
        Fixture::press(Qt::Key_End);
        QVERIFY(!app.action("watch.takeOver").isEnabled());
        Fixture::press(Qt::Key_PageUp);
        Fixture::press(Qt::Key_T);
        QVERIFY(app.play().isActive());
        QCOMPARE(app.board().steps(), 4);
        QVERIFY(app.play().recorder().replay().daily.empty());

        Fixture::press(Qt::Key_Space);
        Fixture::press(Qt::Key_Down);
        app.run(3000);
        QCOMPARE(app.board().snake(0).head(), app.board().map().cellAt({4, 3}));
        Fixture::press(Qt::Key_R);
        Fixture::press(Qt::Key_R);
        QCOMPARE(app.board().steps(), 4);

        const QList<StoredGame> games = app.storedGames();
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0].result.score, 20);
        QVERIFY(!games[0].isRanked);
    }

    void aRaceHasTheSameSeedAndAGhostThatStartsAgainWithIt()
    {
        Fixture app;
        app.watch(Fixture::lane());
        Fixture::press(Qt::Key_G);
        const Race& race = *app.desktop().findChild<Race*>();
        QCOMPARE(app.model().game().seed(), Fixture::lane().seed);
        Fixture::press(Qt::Key_Down);
        app.run(250);
        QCOMPARE(race.ghost()->snake(0).head(), 3);
        app.run(500);
        QVERIFY(app.caption().detail.startsWith("The ghost wins by 20"));

        Fixture::press(Qt::Key_R);
        QCOMPARE(race.ghost()->steps(), 0);
        app.desktop().open("pocket");
        QVERIFY(!race.ghost());
    }

    void aRaceAgainstADailyChallengeIsThatChallenge()
    {
        Fixture app;
        const Replay daily = Fixture::dailyLane();
        app.watch(daily);
        Fixture::press(Qt::Key_G);
        QCOMPARE(app.play().recorder().replay().daily, daily.daily);
    }

    void practiceAmongSeveralSnakesDoesNotResumeAsAMatch()
    {
        Fixture app;
        app.play().play({.course = test::courseOf("length: 1/>......./......../>......."),
                         .seats = {{Seat::Kind::Assisted}, {Seat::Kind::Assisted}}});
        app.model().stepOnce();
        app.relaunch();
        QCOMPARE(app.board().steps(), 1);
        QCOMPARE(app.caption().headline, "Unranked practice");
    }

    void severalSnakesAreNamedAndCannotBeRaced()
    {
        Fixture app;
        app.watch(test::record(test::courseOf("length: 1/>......./......../>......."), 1,
                               {{.name = "Ada"}, {.name = "Bo"}}, 3, [](const Board&) {
                                   Turns turns(Direction::Right);
                                   turns.set(1, Direction::Right);
                                   return turns;
                               }));
        QCOMPARE(app.stage().hud().figures()[1].label, "Bo");
        QVERIFY(!app.action("watch.race").isEnabled());
        app.watch(Fixture::lane());
        QCOMPARE(app.stage().hud().figures()[0].label, "Score");
        QVERIFY(!app.stage().hud().figures()[1].seat);
    }
};

COIL_TEST(WatchTest)
#include "WatchTest.moc"
