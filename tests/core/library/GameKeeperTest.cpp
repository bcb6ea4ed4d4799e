#include "core/library/GameKeeper.h"

#include "tests/support/Files.h"
#include "tests/support/FullDisk.h"
#include "tests/support/StoredGames.h"
#include "tests/support/TestRunner.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::test;

namespace {

/// One run of the program.
struct RunningCopy {
    explicit RunningCopy(const QString& folder)
        : library(folder)
    {
    }

    void settle()
    {
        keeper.waitUntilIdle();
        QCoreApplication::processEvents();
    }

    void finish(const QByteArray& moves)
    {
        keeper.keepFinished(recordMoves(larderLevel, moves));
        settle();
    }

    qsizetype gamesShown()
    {
        qsizetype count = -1;
        library.ask(
            &keeper, [](Database& database) { return findGames(database, {}, 0, 100); },
            [&](const QList<StoredGame>& games) { count = games.size(); });
        settle();
        return count;
    }

    GameLibrary library;
    GameKeeper keeper{library};
    QSignalSpy troubles{&library, &GameLibrary::troubled};
};

} // namespace

class GameKeeperTest : public QObject {
    Q_OBJECT

    QString folder() const { return m_folder->path(); }
    StoreFile store() const { return StoreFile(folder()); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void anUnfinishedGameResumesAndIsStoredOnce()
    {
        {
            RunningCopy first(folder());
            first.keeper.keepProgress(recordMoves(larderLevel, "R"));
            first.keeper.keepProgress(recordMoves(larderLevel, "RRR"));
        }
        RunningCopy second(folder());
        const std::optional<PlayedReplay> resumed = second.keeper.recover(GameKeeper::Resume::Yes);
        QVERIFY(resumed && isSameReplay(resumed->replay, recordMoves(larderLevel, "RRR")));
        QCOMPARE(resumed->game.board().steps(), 3);

        const QSignalSpy kept(&second.keeper, &GameKeeper::kept);
        second.finish("RRRRR");
        QCOMPARE(kept.size(), 1);
        QCOMPARE(kept[0][1], 1);
        QCOMPARE(gamesIn(store()).size(), 1);
        QCOMPARE(gamesIn(store())[0].result.steps, 5);
        QVERIFY(QDir(folder() + "/journal").isEmpty());
    }

    void twoCopiesEachKeepTheirOwn()
    {
        RunningCopy first(folder());
        first.keeper.keepProgress(recordMoves(larderLevel, "RR"));
        first.settle();
        QTest::qSleep(150); // Until its lock looks old.
        RunningCopy second(folder());
        QVERIFY(!second.keeper.recover(GameKeeper::Resume::Yes));

        for (int game = 0; game < 5; ++game) {
            first.keeper.keepFinished(recordMoves(larderLevel, "RRRRR"));
            second.keeper.keepFinished(recordMoves(larderLevel, "U"));
        }
        first.settle();
        second.settle();
        QCOMPARE(gamesIn(store()).size(), 10);
        QCOMPARE(first.troubles.size() + second.troubles.size(), 0);
    }

#ifdef Q_OS_UNIX
    void aFullDiskIsToldOnceAndLosesNothingWhileTheProgramRuns()
    {
        RunningCopy copy(folder());
        copy.finish("R");
        qsizetype shown = 0;
        {
            const FullDisk disk(0);
            copy.keeper.keepProgress(recordMoves(larderLevel, "R"));
            copy.finish("RR");
            copy.finish("RRR");
            shown = copy.gamesShown();
        }
        QCOMPARE(shown, 1);
        QCOMPARE(copy.troubles.size(), 1);
        copy.finish("RRRR");
        QCOMPARE(copy.gamesShown(), 4);
    }
#endif

    void aFolderThatCannotBeMadeIsToldOnce()
    {
        RunningCopy copy(writeFile(folder() + "/file", "") + "/data");
        copy.finish("R");
        copy.finish("RR");
        QCOMPARE(copy.gamesShown(), 0);
        QCOMPARE(copy.troubles.size(), 1);
    }

    void aDamagedDatabaseIsSetAside_data()
    {
        QTest::addColumn<int>("goodBytes");
        QTest::addColumn<int>("badBytes");
        QTest::newRow("not a database") << 0 << 5000;
        QTest::newRow("cut short") << 10'000 << 0;
        QTest::newRow("pages overwritten") << 8192 << 100'000;
    }

    void aDamagedDatabaseIsSetAside()
    {
        QFETCH(int, goodBytes);
        QFETCH(int, badBytes);
        storeGame(store(), recordMoves(larderLevel, "R"));
        const QByteArray damaged =
            contentsOf(store().path()).left(goodBytes) + QByteArray(badBytes, 'x');
        writeFile(store().path(), damaged);

        RunningCopy copy(folder());
        copy.finish("RR");
        QCOMPARE(copy.gamesShown(), 1);
        QCOMPARE(copy.troubles.size(), 1);
        const QFileInfoList aside = QDir(folder()).entryInfoList({"games-damaged-*"});
        QCOMPARE(aside.size(), 1);
        QVERIFY(contentsOf(aside[0].filePath()) == damaged);
        QCOMPARE(store().setAsideIfDamaged(), QString());
    }

    void aNewerDatabaseIsLeftAloneAndGamesWaitInTheJournal()
    {
        QVERIFY(
            !store().write([](Database& database) { database.run("PRAGMA user_version = 99"); }));
        const QByteArray before = contentsOf(store().path());
        {
            RunningCopy copy(folder());
            QCOMPARE(copy.gamesShown(), 0);
            copy.finish("RR");
            QCOMPARE(copy.troubles.size(), 1);
            QVERIFY(copy.troubles[0][0].toString().contains("newer version"));
        }
        QVERIFY(contentsOf(store().path()) == before);

        QVERIFY(QFile::remove(store().path()));
        RunningCopy later(folder());
        QVERIFY(!later.keeper.recover(GameKeeper::Resume::Yes));
        later.settle();
        QCOMPARE(later.gamesShown(), 1);
    }
};

COIL_TEST(GameKeeperTest)
#include "GameKeeperTest.moc"
