#include "core/autopilot/AutopilotGame.h"
#include "core/campaign/Daily.h"
#include "tests/support/DesktopFixture.h"
#include "tests/support/Replays.h"
#include "tests/support/StoredGames.h"
#include "tests/support/TestRunner.h"
#include "ui/campaign/CampaignBar.h"
#include "ui/panels/levels/LevelBrowser.h"

#include <QLabel>
#include <QListView>

using namespace coil;

class CampaignWindowTest : public QObject {
    Q_OBJECT

    struct Campaigning : test::DesktopFixture {
        using DesktopFixture::DesktopFixture;

        /// Puts the level on the stage a step from a win, by the autopilot's turns, and takes it.
        void win(Seat::Kind kind)
        {
            const CoursePtr course = board().course();
            const Replay won = playAutopilotGame(course, 1);
            const Replay soFar =
                test::record(course, won.seed, {{kind, "Ada"}}, won.result.steps - 1,
                             [&](const Board& board) { return won.turns[board.steps()]; });
            Game end = won.start();
            won.playOn(end);
            play().resume(PlayedReplay(soFar), {course});
            model().run();
            constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
            press(keys[indexOf(end.board().snake(0).heading())]);
            run(1000);
            QCOMPARE(board().outcome(), Outcome::Won);
        }

        QString spoken() { return stage().strip().accessibleName(); }

        QString barText()
        {
            QStringList texts;
            for (const QLabel* label : find<CampaignBar>().findChildren<QLabel*>()) {
                if (label->isVisible())
                    texts << label->text() + label->accessibleDescription();
            }
            return texts.join('|');
        }

        QListView& openBrowser()
        {
            press(Qt::Key_L, Qt::ControlModifier);
            activate(find<LevelBrowser>());
            return *find<LevelBrowser>().findChild<QListView*>();
        }
    };

private slots:
    void aWinEarnsAMedalAndOffersTheNextLevel()
    {
        Campaigning app("windfall");
        QVERIFY(app.barText().startsWith("The Garden · level 1 of 30"));
        QVERIFY(!app.barText().contains("Earned"));
        app.win(Seat::Kind::Person);
        QVERIFY(app.spoken().contains(" medal N for the next level, Tulips"));
        QTRY_VERIFY(app.barText().contains("WinEarned"));
        Campaigning::press(Qt::Key_N);
        QCOMPARE(app.stage().hud().title(), "Tulips");
        QVERIFY(!app.barText().contains("Earned"));
    }

    void aRecordAndItsMedalAreBothAnnounced()
    {
        Campaigning app("windfall");
        const Replay won = playAutopilotGame(app.board().course(), 1);
        test::storeGame(StoreFile(),
                        test::record(won.course, won.seed, {Seat()}, won.result.steps / 2,
                                     [&](const Board& board) { return won.turns[board.steps()]; }));
        app.desktop().library().lookForChanges();
        QTRY_COMPARE(app.stage().hud().figures().value(1).label, "Best");
        app.win(Seat::Kind::Person);
        QVERIFY(app.spoken().startsWith("New record!"));
        QVERIFY(app.spoken().contains(" medal"));
    }

    void aWinWithHelpEarnsNoMedal()
    {
        Campaigning app("windfall");
        app.win(Seat::Kind::Assisted);
        QVERIFY(app.spoken().startsWith("Level won! N for the next level"));
    }

    void theNextLevelWaitsWhileAGameRuns()
    {
        Campaigning app("windfall");
        Campaigning::press(Qt::Key_Right);
        Campaigning::press(Qt::Key_N);
        QCOMPARE(app.stage().hud().title(), "Windfall");
    }

    void theBarSaysWhyAnotherSpeedHasNoMedalsAndLeavesOtherLevels()
    {
        Campaigning app("Old Oak");
        app.play().choices().setStepMs(300);
        QVERIFY(
            app.barText().endsWith("30|Medals are won only at the level's own speed and border."));
        app.desktop().open("pocket");
        QVERIFY(app.find<CampaignBar>().isHidden());
        QVERIFY(!app.action("campaign.next").isEnabled());
    }

    void theBrowserShowsProgressAndGoesOnFromIt()
    {
        Campaigning app("windfall");
        app.win(Seat::Kind::Person);
        app.relaunch("pocket");
        const QListView& cards = app.openBrowser();
        QTRY_COMPARE(cards.currentIndex().data().toString(), "Tulips");
        QVERIFY(cards.model()->index(1, 0).data(CampaignModel::MedalsRole).toInt() > 0);
        // Into the cards, then past the second chapter's heading.
        Campaigning::press(Qt::Key_Down);
        Campaigning::press(Qt::Key_Down);
        Campaigning::press(Qt::Key_Return);
        QCOMPARE(app.stage().hud().title(), "Regatta");
    }

    void aSearchChoosesALevelAndNeverAHeading()
    {
        Campaigning app;
        QCOMPARE(app.openBrowser().model()->rowCount(), 35);
        QTest::keyClicks(QApplication::focusWidget(), "owl");
        Campaigning::press(Qt::Key_Return);
        QCOMPARE(app.stage().hud().title(), "Night Owl");
    }

    void aChaptersIdeaFindsItsLevels()
    {
        Campaigning app;
        const QAbstractItemModel& cards = *app.openBrowser().model();
        QTest::keyClicks(QApplication::focusWidget(), "portals");
        QCOMPARE(cards.index(0, 0).data(), "The Night Sky");
    }

    void theDailyChallengeStaysTheSameGame()
    {
        Campaigning app;
        app.play().choices().setStepMs(300);
        const QDate before = QDateTime::currentDateTimeUtc().date();
        Campaigning::press(Qt::Key_D, Qt::ControlModifier);
        const std::string daily = app.play().recorder().replay().daily;
        const QDate day = QDate::fromString(daily.c_str(), Qt::ISODate);
        QVERIFY(day >= before && day <= QDateTime::currentDateTimeUtc().date());

        Campaigning::press(Qt::Key_Space);
        app.run(400);
        app.relaunch();
        QVERIFY(app.board().steps() > 0);
        Campaigning::press(Qt::Key_R);
        const Replay& again = app.play().recorder().replay();
        QCOMPARE(again.daily, daily);
        QCOMPARE(again.seed, Daily::of(day).seed);
        QVERIFY(again.course->level == Daily::of(day).level);
    }
};

COIL_TEST(CampaignWindowTest)
#include "CampaignWindowTest.moc"
