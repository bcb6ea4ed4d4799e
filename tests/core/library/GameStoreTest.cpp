#include "core/library/GameExport.h"
#include "core/library/Ranking.h"
#include "core/library/Statistics.h"
#include "tests/support/ManyGames.h"
#include "tests/support/StoredGames.h"
#include "tests/support/TestRunner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::test;

class GameStoreTest : public QObject {
    Q_OBJECT

    StoreFile store() const { return StoreFile(m_folder->path()); }

    GameId add(const QByteArray& moves, const Seat& seat = {.name = "Ada"},
               const QString& level = larderLevel) const
    {
        return storeGame(store(), recordMoves(level, moves, seat));
    }

    template <typename Query, typename... Arguments>
    auto ask(Query query, const Arguments&... arguments) const
    {
        return readStore(store(),
                         [&](Database& database) { return query(database, arguments...); });
    }

    template <typename Change, typename... Arguments>
    void change(Change work, const Arguments&... arguments) const
    {
        QVERIFY(!store().write([&](Database& database) { work(database, arguments...); }));
    }

    QString rows(const RankingView& view = {tableOf(larderLevel)}) const
    {
        QStringList texts;
        for (const RankedGame& game : ask(ranking, view, 0, 100))
            texts << QString("%1 %2").arg(game.rank).arg(game.player);
        return texts.join(", ");
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void readingMakesNoFile()
    {
        QVERIFY(gamesIn(store()).isEmpty());
        QVERIFY(QDir(m_folder->path()).isEmpty());
    }

    void tiesGoToTheFasterGameThenTheEarlier()
    {
        add("RRDD", {.name = "slow"});
        add("RR", {.name = "fast"});
        const GameId later = add("RR", {.name = "later"});
        add("RRRRR", {.name = "best"});
        QCOMPARE(rows(), "1 best, 2 fast, 3 later, 4 slow");
        QCOMPARE(ask(rankOf, later), 3);
        QCOMPARE(rows({tableOf(larderLevel), "later"}), "3 later");
        QCOMPARE(ask(bestGame, tableOf(larderLevel), "later")->id, later);
    }

    void onlyAPersonsOwnSoloScoresAreRanked()
    {
        add("DD");
        add("RR", {Seat::Kind::Assisted, "helped"});
        const GameId pilots = add("RR", {Seat::Kind::Computer, "pilot"});
        storeGame(store(), NewGame::imported(recordMoves(larderLevel, "RRR")));
        const QString duel = "length: 1/>**../>..../.....";
        storeGame(store(), record(courseOf(duel), 1, {{}, {}}, 2, [](const Board&) {
                      Turns turns(Direction::Right);
                      turns.set(1, Direction::Right);
                      return turns;
                  }));
        QCOMPARE(gamesIn(store()).size(), 5);
        QCOMPARE(rows() + rows({tableOf(duel)}), "");
        QCOMPARE(ask(rankOf, pilots), 0);
        QCOMPARE(ask(tallies, StatisticsScope()).total.games, 2);
    }

    void everyOrderKeepsTheTrueRanks()
    {
        using Order = RankingView::Order;
        storeManyGames(store(), 30, 3);
        const TableKey table{fingerprintOf((*loadCourse("gates"))->level)};
        for (const Order order :
             {Order::Rank, Order::Player, Order::Length, Order::Time, Order::Date}) {
            const QList<RankedGame> all = ask(ranking, RankingView{table, {}, order}, 0, 1000);
            const QList<RankedGame> page =
                ask(ranking, RankingView{table, {}, order, true}, 20, 10);
            for (int row = 0; row < 10; ++row) {
                QCOMPARE(page[row].id, all[all.size() - 21 - row].id);
                QCOMPARE(page[row].rank, ask(rankOf, page[row].id));
            }
        }
    }

    void eachSpeedBorderMapAndDayHasItsOwnTable()
    {
        add("R");
        add("R", {}, QString("step: 90/") + larderLevel);
        add("R", {}, QString("border: open/") + larderLevel);
        add("R", {}, QString(larderLevel) + "/.....");
        Replay daily = recordMoves(larderLevel, "R");
        daily.daily = "2027-01-31";
        storeGame(store(), daily);
        QStringList titles;
        for (const ScoreTable& table : ask(playedTables))
            titles << table.title() + ' ' + QString::number(table.rules.stepMs);
        QCOMPARE(titles.join('|'), "Daily challenge 2027-01-31 140|Larder, version 2 140|"
                                   "Larder 140|Larder 90|Larder 140");
    }

    void matchesListNoTablesButAreTallied()
    {
        for (const char* seating :
             {"name: Yard/length: 1/>.../>...", "name: Yard/length: 1/>.../.>.."})
            storeGame(store(), record(courseOf(seating), 1, {Seat(), Seat()}, 1,
                                      [](const Board&) { return Direction::Right; }));
        add("R", {}, "name: Yard/length: 1/>.../....");
        QCOMPARE(ask(playedTables).size(), 1);
        QCOMPARE(ask(playedTables).first().title(), "Yard");
        QCOMPARE(ask(tallies, StatisticsScope()).total.games, 3);
    }

    void aRenamedLevelKeepsItsTableAndOldReplaysTheirLevel()
    {
        const GameId first = add("R");
        add("RR", {.name = "Bo"}, QString(larderLevel).replace("Larder", "Pantry"));
        QCOMPARE(rows(), "1 Bo, 2 Ada");
        QCOMPARE(ask(playedTables).first().title(), "Pantry");
        QVERIFY(ask([&](Database& database) {
            return isSameReplay(*loadGame(database, first), recordMoves(larderLevel, "R"));
        }));
    }

    void splitsAreTheTimesOfTheFoods()
    {
        const QString level = "goal: 60/length: 1/>" + QString(60, '*') + '/' + QString(61, '.');
        add(QByteArray(60, 'R'), {}, level);
        QVERIFY((gamesIn(store())[0].splits == Splits{{25 * 140, 50 * 140, {}, 60 * 140}}));
    }

    void searchFindsEachWordInAnyCase()
    {
        const GameId id = add("R", {.name = "Éva"});
        add("R", {.name = "100%"});
        change(setGameTitle, id, "Close call");
        change(starGame, id, true);
        QCOMPARE(gamesIn(store(), {"éVA  CALL lard"}).size(), 1);
        QCOMPARE(gamesIn(store(), {"%"}).size(), 1);
        QCOMPARE(gamesIn(store(), {"a'); --"}).size(), 0);
        QCOMPARE(gamesIn(store(), {{}, true}).first().id, id);
    }

    void aDeletedGameComesBackUntilItIsForgotten()
    {
        const GameId id = add("RR");
        change(deleteGame, id);
        QCOMPARE(rows(), "");
        QVERIFY(add("D") != id);
        change(restoreGame, id);
        change(forgetDeletedGame, id);
        QCOMPARE(rows(), "1 Ada");
        QVERIFY(ask([&](Database& database) { return bool(loadGame(database, id)); }));

        change(deleteGame, id);
        change(forgetDeletedGame, id);
        QCOMPARE(
            ask([](Database& database) { return database.value("SELECT count(*) FROM records"); }),
            1);
    }

    void onlyOldDeletionsAreForgottenByDate()
    {
        const GameId id = add("RR");
        const QDateTime now = QDateTime::currentDateTimeUtc();
        change(deleteGame, id);
        change(forgetGamesDeletedBefore, now.addDays(-1));
        change(restoreGame, id);
        QCOMPARE(gamesIn(store(), {"larder ada"}).size(), 1);

        change(deleteGame, id);
        change(forgetGamesDeletedBefore, now.addDays(1));
        change(restoreGame, id);
        QVERIFY(gamesIn(store()).isEmpty());
    }

    void aLongExportHasEachGameOnce()
    {
        storeManyGames(store(), 2, 1001);
        const QVariant stored =
            ask([](Database& database) { return database.value("SELECT count(*) FROM games"); });
        const QByteArray lines =
            ask([](Database& database) { return exportGames(database, ExportFormat::JsonLines); });
        QVERIFY(stored.toInt() > 1000);
        QCOMPARE(lines.count('\n'), stored.toInt());
    }

    void importingTwiceKeepsOne()
    {
        const NewGame game = NewGame::imported(recordMoves(larderLevel, "RR"));
        QCOMPARE(storeGame(store(), game), storeGame(store(), game));
        QVERIFY(gamesIn(store()).first().isImported);
        QVERIFY(ask(playedTables).isEmpty());
    }

    void statisticsAddUp()
    {
        add("RRRRR");
        add("RRRRR", {.name = "Bo"});
        add("U");
        add("R", {.name = "Bo"}, "goal: 1/length: 1/>*/..");
        const Tallies all = ask(tallies, StatisticsScope());
        QCOMPARE(all.total.foods, 9);
        QCOMPARE(all.total.time, 12 * 140);
        QCOMPARE(all.total.longest, 5);
        QCOMPARE(all.byPlayer["Bo"].winRate(), 0.5);
        QCOMPARE(all.crashes[Crash::Border], 3);

        const StatisticsScope larder{ask(findScoreTable, tableOf(larderLevel))};
        QCOMPARE(ask(crashesByCell, larder), (QMap<Cell, qint64>{{0, 1}, {4, 2}}));
        QCOMPARE(ask(scoreDistribution, larder, 3).games, (QList<qint64>{1, 2}));
        const QList<TrendPoint> trend = ask(scoreTrend, larder, 2);
        QCOMPARE(trend.size(), 2);
        QCOMPARE(trend[1].meanScore, 20.0);
        QCOMPARE(trend[1].bestScore, 40);
        QCOMPARE(ask(playersOf, larder.table), (QStringList{"Ada", "Bo"}));
    }

    void awkwardNamesStayText()
    {
        const QStringList names{"=1+1", "<b>x</b>", "a'); --"};
        for (const QString& name : names) {
            add("R", {.name = name.toStdString()});
            QVERIFY(rows({tableOf(larderLevel), name}).endsWith(name));
            QCOMPARE(ask(tallies, StatisticsScope{0, name}).total.games, 1);
        }
        const QByteArrayList csv = ask(exportGames, ExportFormat::Csv, nullptr).split('\n');
        QCOMPARE(csv[0], "player,level,fingerprint,score,length,steps,time_ms,outcome,date");
        QVERIFY(csv[1].startsWith("'=1+1,Larder,"));
        QVERIFY(csv[1].contains(",10,2,1,140,stopped,"));
        const QJsonArray json =
            QJsonDocument::fromJson(ask(exportGames, ExportFormat::JsonArray, nullptr)).array();
        for (int index = 0; index < names.size(); ++index)
            QCOMPARE(json[index]["player"].toString(), names[index]);
    }
};

COIL_TEST(GameStoreTest)
#include "GameStoreTest.moc"
