#include "core/library/GameKeeper.h"
#include "core/library/Ranking.h"
#include "core/library/Statistics.h"
#include "tests/bench/Measure.h"
#include "tests/support/ManyGames.h"
#include "tests/support/StoredGames.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

using namespace coil;
using namespace coil::test;

/// With 100,000 games, 80,000 of them in one table. Each figure includes opening the database.
class StoreBench : public QObject {
    Q_OBJECT

    StoreFile store() const { return StoreFile(m_folder.path()); }

    template <typename Query, typename... Arguments>
    void measure(const QString& what, Query query, const Arguments&... arguments) const
    {
        constexpr int runs = 5;
        const double ms = cpuMs([&] {
            for (int run = 0; run < runs; ++run)
                readStore(store(),
                          [&](Database& database) { return query(database, arguments...); });
        });
        report("100,000 games, " + what, ms / runs, "ms");
    }

    QTemporaryDir m_folder;
    TableKey m_table{fingerprintOf((*loadCourse("gates"))->level)};

private slots:
    void initTestCase()
    {
        storeManyGames(store(), 2000, 50);
        QCOMPARE(readStore(store(), [](Database& database) { return tallies(database, {}); })
                     .total.games,
                 100'000);
        report("100,000 games, file", double(QFileInfo(store().path()).size()) / (1 << 20), "MiB");
        if (const QString copy = qEnvironmentVariable("COIL_BENCH_KEEP_STORE"); !copy.isEmpty())
            QVERIFY(QFile::copy(store().path(), copy));
    }

    void tables()
    {
        const std::array orders{"rank", "player", "length", "time", "date"};
        for (int order = 0; order < int(orders.size()); ++order) {
            RankingView view{m_table, {}, RankingView::Order(order)};
            measure(QString("high scores by ") + orders[order], ranking, view, 0, 100);
            view.isReversed = true;
            view.player = "=1+1";
            measure(QString("one player's, reversed, by ") + orders[order], ranking, view, 0, 100);
        }
        measure("a new player's best", bestGame, m_table, QString("nobody"));
        measure("list of tables", playedTables);
        measure("list of players", playersOf, TableId{0});
        measure("replays", findGames, GameSearch(), 0, 100);
        measure("a search that finds nothing", findGames, GameSearch{"nothing"}, 0, 100);
    }

    void statistics()
    {
        const TableId table = readStore(
            store(), [&](Database& database) { return findScoreTable(database, m_table); });
        for (const StatisticsScope& scope :
             {StatisticsScope(), StatisticsScope{table, "Player 1"}}) {
            const QString whose = scope.table ? ", one level and player" : ", all";
            measure("totals and causes" + whose, tallies, scope);
            measure("score over time" + whose, scoreTrend, scope, 100);
            measure("distribution" + whose, scoreDistribution, scope, 16);
        }
        measure("heat map", crashesByCell, StatisticsScope{table});
    }

    void saving()
    {
        GameLibrary library(m_folder.path());
        GameKeeper keeper(library);
        const Level level = emptyLevel(512, 512);
        keeper.keepProgress(recordCycle(level, 999'000));
        const Replay replay = recordCycle(level, 1'000'000);
        keeper.waitUntilIdle();
        QElapsedTimer timer;
        timer.start();
        keeper.keepFinished(replay);
        report("saving a million steps, on the GUI thread", double(timer.nsecsElapsed()) / 1e6,
               "ms");
    }
};

COIL_TEST(StoreBench)
#include "StoreBench.moc"
