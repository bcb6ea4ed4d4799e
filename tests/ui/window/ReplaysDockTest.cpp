#include "core/formats/ReplayFile.h"
#include "tests/support/Drags.h"
#include "tests/support/Files.h"
#include "tests/support/ManyGames.h"
#include "tests/support/TestRunner.h"
#include "tests/ui/window/WatchFixture.h"
#include "ui/panels/replays/ReplayDelegate.h"
#include "ui/panels/replays/ReplayFiles.h"
#include "ui/panels/replays/ReplayList.h"
#include "ui/panels/replays/ReplayListModel.h"
#include "ui/panels/replays/ReplayThumbnails.h"
#include "ui/panels/replays/ReplaysPanel.h"

#include <QMimeData>

using namespace coil;

class ReplaysDockTest : public QObject {
    Q_OBJECT

    struct Fixture : test::WatchFixture {
        /// The last is listed first.
        explicit Fixture(const std::vector<Replay>& games = {})
        {
            for (const Replay& replay : games)
                test::storeGame(StoreFile(), replay);
            showList(int(games.size()));
        }

        void showList(int rows)
        {
            relaunch();
            find<Dock>("replays").reveal();
            if (!QTest::qWaitFor([&] { return games().isLoaded() && games().rowCount() == rows; }))
                qFatal("The list has %d rows", games().rowCount());
        }

        ReplayList& list() { return find<ReplayList>(); }
        ReplayListModel& games() { return find<ReplayListModel>(); }
        QLineEdit& search() { return *find<ReplaysPanel>().findChild<QLineEdit*>(); }
        QRect rowRect(int row) { return list().visualRect(games().index(row)); }

        void click(QPoint place)
        {
            QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, place);
        }

        QStringList titles()
        {
            QStringList all;
            for (int row = 0; row < games().rowCount(); ++row)
                all << games().index(row).data().toString();
            return all;
        }

        void drop(const QStringList& paths)
        {
            QList<QUrl> urls;
            for (const QString& path : paths)
                urls << QUrl::fromLocalFile(path);
            QMimeData data;
            data.setUrls(urls);
            QDragEnterEvent enter = test::dragEnterAt({}, data);
            QDropEvent release({}, Qt::CopyAction, &data, {}, {});
            QApplication::sendEvent(&find<ReplaysPanel>(), &enter);
            QApplication::sendEvent(&find<ReplaysPanel>(), &release);
        }
    };

    static Replay larder()
    {
        return test::recordMoves(test::larderLevel, "RRRRR", {.name = "Éva"});
    }

    QTemporaryDir m_folder;

private slots:
    void aFinishedGameAppearsAndItsPictureWatchesIt()
    {
        Fixture app;
        app.playText(test::larderLevel);
        Fixture::press(Qt::Key_Right);
        app.run(1000);
        QTRY_COMPARE(app.titles(), QStringList{"Larder · 40"});
        QTRY_VERIFY(!app.find<ReplayThumbnails>().pictureOf(app.games().gameAt(0).id, 1).isNull());
        app.click(ReplayDelegate::pictureRect(app.rowRect(0)).center());
        QTRY_VERIFY(app.watchMode().isActive());
        QCOMPARE(app.player().timeline()->result().score, 40);
    }

    void searchesAndStars()
    {
        Fixture app({Fixture::lane(), larder()});
        app.search().setText("éVA lard");
        QTRY_COMPARE(app.titles(), QStringList{"Larder · 40"});
        app.search().setText("%");
        QTRY_VERIFY(app.titles().isEmpty());
        app.search().clear();
        QTRY_COMPARE(app.titles().size(), 2);

        app.click(ReplayDelegate::starRect(app.rowRect(1)).center());
        app.games().setSearch({.starredOnly = true});
        QTRY_COMPARE(app.titles(), QStringList{"Lane · 20"});
    }

    void aNewTitleStaysTextAndAnEmptyOneIsTheUsual()
    {
        Fixture app({larder()});
        const auto rename = [&](const QString& title) {
            app.click(app.rowRect(0).center());
            app.list().setFocus(Qt::TabFocusReason);
            app.list().edit(app.games().index(0));
            qobject_cast<QLineEdit*>(QApplication::focusWidget())->setText(title);
            Fixture::press(Qt::Key_Return);
        };
        rename("<b>x</b> a'); --");
        QTRY_COMPARE(app.titles(), QStringList{"<b>x</b> a'); --"});
        QVERIFY(app.games().index(0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;x"));
        QVERIFY(!app.watchMode().isActive());
        rename(" ");
        QTRY_COMPARE(app.titles(), QStringList{"Larder · 40"});
    }

    void aHalfTypedTitleOutlivesANewGame()
    {
        Fixture app({larder()});
        app.click(app.rowRect(0).center());
        app.list().setFocus(Qt::TabFocusReason);
        app.list().edit(app.games().index(0));
        QTest::keyClicks(QApplication::focusWidget(), "Mi");
        test::storeGame(StoreFile(), Fixture::lane());
        emit app.desktop().library().changed();
        QTRY_COMPARE(app.titles().size(), 2);
        QTest::keyClicks(QApplication::focusWidget(), "ne");
        Fixture::press(Qt::Key_Return);
        QTRY_COMPARE(app.titles().last(), "Mine");
    }

    void deletionsAreUndoneInOrderUntilTheAppQuits()
    {
        Fixture app({Fixture::lane(), larder()});
        for (const int left : {1, 0}) {
            app.click(app.rowRect(0).center());
            app.list().setFocus();
            Fixture::press(Qt::Key_Delete);
            QTRY_COMPARE(app.titles().size(), left);
        }
        Fixture::press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(app.titles(), QStringList{"Lane · 20"});
        app.showList(1);
        QCOMPARE(test::readStore(StoreFile(),
                                 [](Database& database) {
                                     return database.value("SELECT count(*) FROM records").toInt();
                                 }),
                 1);
    }

    void droppedFilesAreImportedOnceAndUnrankedWhileBadOnesAreNamed()
    {
        Replay boast = larder();
        boast.result.score = 9000;
        const QString good =
            test::writeFile(m_folder.filePath("good.coilreplay"), replayBytes(larder()));
        const QString huge = test::writeFile(m_folder.filePath("huge.coilreplay"), "x");
        QVERIFY(QFile::resize(huge, (qint64{maxReplayFileMiB} << 20) + 1));
        Fixture app;
        app.drop({test::writeFile(m_folder.filePath("boast.coilreplay"), replayBytes(boast)), good,
                  huge, good});
        QTRY_VERIFY(app.notice().contains("boast.coilreplay: the replay has been altered"));
        QVERIFY(app.notice().contains("64 MiB"));
        QTRY_COMPARE(app.titles(), QStringList{"Larder · 40"});
        QVERIFY(app.games().gameAt(0).isImported && !app.games().gameAt(0).isRanked);
    }

    void exportsSeveralGamesWithoutReplacingAFile()
    {
        const QTemporaryDir folder;
        const QString taken = test::writeFile(folder.filePath("Larder 40.coilreplay"), "mine");
        Fixture app({larder(), larder()});
        app.list().selectAll();
        app.willChoose(folder.path());
        app.desktop().findChild<ReplayFiles*>()->askToExport(app.list().selectedGames());
        QTRY_VERIFY(app.notice().startsWith("Exported"));
        QCOMPARE(test::contentsOf(taken), "mine");
        QVERIFY(
            test::isSameReplay(*loadReplay(folder.filePath("Larder 40 (3).coilreplay")), larder()));
    }

    void readsMoreAsItScrollsAndKeepsTheSelection()
    {
        Fixture app;
        test::storeManyGames(StoreFile(), 5, 50);
        app.showList(ReplayListModel::pageSize);
        const auto scrolledRows = [&] {
            app.list().scrollToBottom();
            return app.games().rowCount();
        };
        QTRY_COMPARE(scrolledRows(), 250);
        app.list().setCurrentIndex(app.games().index(200));
        const GameId selected = app.games().gameAt(200).id;
        app.drop({test::writeFile(m_folder.filePath("new.coilreplay"), replayBytes(larder()))});
        QTRY_COMPARE(app.games().rowCount(), 251);
        QCOMPARE(app.list().selectedGames().value(0).id, selected);
    }
};

COIL_TEST(ReplaysDockTest)
#include "ReplaysDockTest.moc"
