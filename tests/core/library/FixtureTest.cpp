#include "core/formats/GameText.h"
#include "core/formats/ReplayFile.h"
#include "core/library/GameExport.h"
#include "core/library/Ranking.h"
#include "core/library/Statistics.h"
#include "tests/support/Files.h"
#include "tests/support/StoredGames.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::test;

/// Files that version 1 wrote. They stand for players' own: when one fails, mend the program, and
/// never write the file again.
class FixtureTest : public QObject {
    Q_OBJECT

    static QString fixture(const QString& name) { return COIL_FIXTURES_DIR "/" + name; }

    static QString summaryOf(const GameResult& result)
    {
        return QString("%1 after %2 steps and %3 ms, length %4, score %5")
            .arg(outcomeKeyword(result))
            .arg(result.steps)
            .arg(result.time)
            .arg(result.length)
            .arg(result.score);
    }

    StoreFile store() const { return StoreFile(m_folder.path()); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { writeFile(store().path(), contentsOf(fixture("games.sqlite"))); }

    void aReplayPlaysToItsResult_data()
    {
        QTest::addColumn<QString>("summary");
        QTest::newRow("timed-wall")
            << "crashed after 1384 steps and 166080 ms, length 72, score 690";
        QTest::newRow("stopped") << "stopped after 150 steps and 18000 ms, length 12, score 90";
        QTest::newRow("filled") << "won after 314 steps and 43960 ms, length 36, score 330";
        QTest::newRow("daily-portals") << "won after 114 steps and 14874 ms, length 26, score 120";
        QTest::newRow("extras") << "crashed after 64 steps and 8960 ms, length 8, score 114";
        QTest::newRow("peaceful") << "stopped after 120 steps and 16800 ms, length 8, score 50";
        QTest::newRow("three-snakes") << "won after 62 steps and 8680 ms, length 18, score 150";
    }

    void aReplayPlaysToItsResult()
    {
        QFETCH(QString, summary);
        const Result<Replay> replay =
            loadReplay(fixture(QString(QTest::currentDataTag()) + '.' + replaySuffix));
        QCOMPARE(replay ? summaryOf(replay->result) : replay.error().toString(), summary);
    }

    void theDatabaseExportsAsItDid()
    {
        QCOMPARE(
            readStore(store(),
                      [](Database& database) { return exportGames(database, ExportFormat::Csv); }),
            contentsOf(fixture("games.csv")));
    }

    void eachStoredGamePlaysToItsRow()
    {
        const QList<StoredGame> games = gamesIn(store());
        QCOMPARE(games.size(), 10);
        QCOMPARE(games.last().title, "a'); --");
        QVERIFY(games.last().isStarred);
        QVERIFY(!store().read([&](Database& database) {
            for (const StoredGame& game : games) {
                const Result<Replay> replay = loadGame(database, game.id);
                QVERIFY(replay && verifyReplay(*replay));
                QCOMPARE(replay->result, game.result);
                QCOMPARE(fingerprintOf(replay->course->level), game.fingerprint);
            }
        }));
    }

    void aNewGameJoinsTheOldRanksAndStatistics()
    {
        const QTemporaryDir folder;
        const StoreFile copy(folder.path());
        QVERIFY(QFile::copy(store().path(), copy.path()));
        Replay again = *loadReplay(fixture("timed-wall.coilreplay"));
        again.seats.front().name = "New";
        storeGame(copy, again);
        QVERIFY(!copy.read([&](Database& database) {
            QStringList players;
            for (const RankedGame& game :
                 ranking(database, {{fingerprintOf(again.course->level)}}, 0, 9))
                players << game.player;
            QCOMPARE(players.join(", "), "Player 1, New, =1+1, 玩家二");
            QCOMPARE(tallies(database, {}).total.games, 8);
            QCOMPARE(dailyStreak(database, {2027, 1, 3}).current, 1);
        }));
    }
};

COIL_TEST(FixtureTest)
#include "FixtureTest.moc"
