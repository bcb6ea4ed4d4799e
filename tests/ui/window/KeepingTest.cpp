#include "core/formats/ReplayFile.h"
#include "tests/support/FullDisk.h"
#include "tests/support/StoreFixture.h"
#include "tests/support/TestRunner.h"
#include "ui/panels/scores/RecordChase.h"
#include "ui/style/RowView.h"
#include "ui/window/DesktopHost.h"

#include <QPushButton>
#include <QSignalSpy>

using namespace coil;
using namespace coil::test;

class KeepingTest : public QObject {
    Q_OBJECT

    static constexpr const char* endless = "border: open/length: 1/>......./.......*";

private slots:
    void quittingResumesTheGamePausedAndStoresItOnce()
    {
        StoreFixture app;
        app.goRight(larderLevel, 2);
        const Replay before = app.play().recorder().replay();
        app.relaunch();
        app.relaunch();
        QCOMPARE(app.model().state(), GameModel::State::Paused);
        QVERIFY(isSameReplay(app.play().recorder().replay(), before));
        QVERIFY(gamesIn(StoreFile()).isEmpty());

        StoreFixture::press(Qt::Key_Space);
        app.run(3000);
        app.relaunch();
        QCOMPARE(app.model().state(), GameModel::State::Ready);
        const QList<StoredGame> games = gamesIn(StoreFile());
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0].result.score, 40);
        QVERIFY(games[0].isRanked);
    }

    void aGameWaitsWhileAnotherLevelIsAskedFor()
    {
        StoreFixture app;
        app.goRight(larderLevel, 2);
        app.relaunch("pocket");
        QCOMPARE(app.model().state(), GameModel::State::Ready);
        app.relaunch();
        QCOMPARE(app.board().steps(), 2);
    }

    void aResumedGamesSpeedDoesNotBecomeTheLevels()
    {
        StoreFixture app;
        const int ownStepMs = app.board().rules().stepMs;
        app.play().choices().setStepMs(300);
        StoreFixture::press(Qt::Key_Space);
        app.run(700);
        app.relaunch();
        QCOMPARE(app.board().rules().stepMs, 300);
        app.play().choices().setStepMs(std::nullopt);
        app.play().restart();
        QCOMPARE(app.board().rules().stepMs, ownStepMs);
    }

    void theJournalIsNeverTwoSecondsBehind()
    {
        StoreFixture app;
        app.goRight(endless, 1);
        const QDir journal(QDir(StoreFile().folder()).filePath("journal"));
        for (int look = 0; look < 20; ++look) {
            app.run(330);
            app.settle();
            const Result<Replay> saved =
                loadReplay(journal.filePath(journal.entryList({"*.coilreplay"}).value(0)));
            QVERIFY(app.board().time() - (saved ? saved->result.time : 0) < 1500);
        }
    }

    void helpTakenWhilePausedIsInTheJournalAtOnce()
    {
        StoreFixture app;
        app.goRight(endless, 1);
        app.model().pause();
        StoreFixture::press(Qt::Key_H);
        app.settle();
        const QDir journal(QDir(StoreFile().folder()).filePath("journal"));
        const Result<Replay> saved =
            loadReplay(journal.filePath(journal.entryList({"*.coilreplay"}).value(0)));
        QVERIFY(saved);
        QCOMPARE(saved->seats.front().kind, Seat::Kind::Assisted);
    }

    void aResumedGameHasItsSplits()
    {
        StoreFixture app;
        app.goRight("length: 1/>" + QString(30, '*') + '/' + QString(31, '.'), 26);
        app.relaunch();
        QCOMPARE(app.desktop().findChild<RecordChase*>()->splits().times[0], 25 * 140);
    }

    void aGameThatIsLeftIsKeptButATrialIsNot()
    {
        StoreFixture app;
        app.goRight(larderLevel, 2);
        app.play().play({.course = courseOf(larderLevel), .isKept = false});
        StoreFixture::press(Qt::Key_Right);
        app.run(1500);
        StoreFixture::press(Qt::Key_R);
        StoreFixture::press(Qt::Key_Right);
        app.run(200);
        app.desktop().open("pocket");
        app.relaunch();
        QCOMPARE(app.model().state(), GameModel::State::Ready);
        const QList<StoredGame> games = gamesIn(StoreFile());
        QCOMPARE(games.size(), 1);
        QCOMPARE(games[0].result.outcome, Outcome::Unfinished);
    }

    void anotherCopysGamesAreNoticed()
    {
        StoreFixture app;
        const QSignalSpy changes(&app.desktop().library(), &GameLibrary::changed);
        app.desktop().library().lookForChanges();
        QCOMPARE(changes.size(), 0);
        storeGame(StoreFile(), recordMoves(larderLevel, "R"));
        app.desktop().library().lookForChanges();
        QCOMPARE(changes.size(), 1);
    }

    void onAFullDiskOldScoresShowAndPlayGoesOn()
    {
#ifdef Q_OS_UNIX
        StoreFixture app;
        app.store({recordMoves(larderLevel, "RR")});
        const QSignalSpy troubles(&app.desktop().library(), &GameLibrary::troubled);
        QString shown;
        {
            const FullDisk full(0);
            app.goRight(larderLevel);
            app.goRight(larderLevel);
            app.settle();
            shown = rowsOf(*app.control<RowView>("scores", "High scores").model(), 3);
        }
        QCOMPARE(shown, "1 Ada 20");
        QCOMPARE(troubles.size(), 1);
        QVERIFY(app.stage().notices().text().startsWith("Games cannot be saved"));
        QVERIFY(app.stage().notices().findChild<QPushButton*>()->isVisible());
        app.relaunch();
        QCOMPARE(gamesIn(StoreFile()).size(), 3);
#endif
    }

    void onAFullDiskAChangeOfLanguageLosesNoGame()
    {
#ifdef Q_OS_UNIX
        QSettings().clear();
        QSettings().setValue("sound/muted", true);
        QDir(StoreFile().folder()).removeRecursively();
        const auto forgetLanguage = qScopeGuard([] { Language::choose(std::nullopt); });
        FakeClock clock;
        {
            DesktopHost host(clock);
            host.desktop().start();
            const FullDisk full(0);
            for (const int ms : {2000, 200}) {
                PlayMode& play = host.desktop().play();
                play.play({courseOf(larderLevel)});
                play.togglePause();
                clock.run(play.model(), ms);
            }
            emit host.desktop().languageRequested(Language{"zh_CN"});
            QCoreApplication::sendPostedEvents(&host);
            host.desktop().saver().keeper().waitUntilIdle();
            QCoreApplication::processEvents();
            host.desktop().play().restart();
            host.desktop().saver().keeper().waitUntilIdle();
            QCoreApplication::processEvents();
        }
        QCOMPARE(Language::inForce().code, "zh_CN");
        QCOMPARE(gamesIn(StoreFile()).size(), 2);
#endif
    }
};

COIL_TEST(KeepingTest)
#include "KeepingTest.moc"
