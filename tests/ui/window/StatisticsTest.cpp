#include "tests/support/Files.h"
#include "tests/support/StoreFixture.h"
#include "tests/support/TestRunner.h"
#include "ui/panels/statistics/Chart.h"
#include "ui/panels/statistics/StatisticsPanel.h"
#include "ui/style/RowView.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTimeZone>

using namespace coil;
using namespace coil::test;

class StatisticsTest : public QObject {
    Q_OBJECT

    static QString wordsOf(StoreFixture& app, const QString& name)
    {
        auto& part = app.control<QWidget>("statistics", name);
        part.grab(); // Most are scrolled out of sight, and would never be painted.
        return part.accessibleDescription().replace('\n', "; ");
    }

    static QString rowsIn(StoreFixture& app, const QString& name)
    {
        return rowsOf(*app.control<RowView>("statistics", name).model(), 6);
    }

    static void storeThreeGames(StoreFixture& app)
    {
        app.reveal("statistics");
        app.store({recordMoves("name: Snack/length: 1/goal: 1/>*./...", "R", {.name = "=1+1"}),
                   recordMoves(larderLevel, "RRRRR"), recordMoves(larderLevel, "RU")});
    }

    QTemporaryDir m_folder;

private slots:
    void withNoGamesEachChartSaysWhatWillAppear()
    {
        StoreFixture app;
        app.reveal("statistics");
        const QList<Chart*> charts = app.window().findChildren<Chart*>();
        QCOMPARE(charts.size(), 4);
        for (const Chart* chart : charts)
            QVERIFY(wordsOf(app, chart->accessibleName()).contains(" will "));
        QVERIFY(!QFile::exists(StoreFile().path()));
    }

    void everyPartShowsTheGames()
    {
        StoreFixture app;
        storeThreeGames(app);
        QCOMPARE(wordsOf(app, "Totals"), "Games: 3; Time played: 1 s; Foods: 6; Longest snake: 5; "
                                         "Win rate: 33%; Daily streak: 0");
        QCOMPARE(wordsOf(app, "Score over time"), "Today: 10; Today: 40; Today: 10");
        QVERIFY(wordsOf(app, "Distribution of scores").contains("scored 10 to 19: 2"));
        QCOMPARE(wordsOf(app, "Causes of death"), "Hit the border: 2");
        QCOMPARE(wordsOf(app, "Where you crash"), "Crashes at 1, 0: 1; Crashes at 4, 0: 1");
        QCOMPARE(rowsIn(app, "By level"), "Larder 2 0 s 5 5 0%, Snack 1 0 s 1 2 100%");
        QCOMPARE(rowsIn(app, "By player"), "Ada 2 0 s 5 5 0%, =1+1 1 0 s 1 2 100%");
    }

    void aLevelAndAPlayerNarrowThem()
    {
        StoreFixture app;
        storeThreeGames(app);
        app.chooseNext("statistics", "Level, speed and border");
        QCOMPARE(wordsOf(app, "Score over time"), "Today: 40; Today: 10");
        app.chooseNext("statistics", "Whose games to show");
        QVERIFY(wordsOf(app, "Totals").startsWith("Games: 0;"));
    }

    void aStreakIsTheDaysInARowUpToYesterday_data()
    {
        QTest::addColumn<QList<int>>("daysAgo");
        QTest::addColumn<Streak>("streak");
        QTest::newRow("none") << QList<int>() << Streak{0, 0};
        QTest::newRow("twice today") << QList{0, 0} << Streak{1, 1};
        QTest::newRow("not yet today") << QList{2, 1} << Streak{2, 2};
        QTest::newRow("broken") << QList{3, 2} << Streak{0, 2};
        QTest::newRow("begun again") << QList{0, 4, 3, 2} << Streak{1, 3};
        QTest::newRow("a wrong clock") << QList{-1, 0} << Streak{1, 1};
    }

    void aStreakIsTheDaysInARowUpToYesterday()
    {
        QFETCH(QList<int>, daysAgo);
        QFETCH(Streak, streak);
        const QTemporaryDir folder;
        const StoreFile store(folder.path());
        const QDate today(2027, 3, 1);
        const auto play = [&](QDate challenge, QDate day) {
            Replay game = recordMoves(larderLevel, "R");
            game.daily = challenge.toString(Qt::ISODate).toStdString();
            const QDateTime noon(day, {12, 0}, QTimeZone::utc());
            storeGame(store, NewGame::own(game, QUuid::createUuid().toString(), noon));
        };
        for (const int days : daysAgo)
            play(today.addDays(-days), today.addDays(-days));
        // Made up for later, which fills no gap.
        play(today.addDays(-1), today);
        const auto streakOf = [&](const QString& player) {
            return readStore(
                store, [&](Database& database) { return dailyStreak(database, today, player); });
        };
        QCOMPARE(streakOf({}), streak);
        QCOMPARE(streakOf("Ada"), streak);
        QCOMPARE(streakOf("Bo"), Streak());
    }

    void gamesAreExportedAsCsvAndJson()
    {
        StoreFixture app;
        storeThreeGames(app);
        app.find<StatisticsPanel>().exportTo(m_folder.filePath("a.csv"), ExportFormat::Csv);
        QTRY_VERIFY(app.stage().notices().text().endsWith("a.csv."));
        QVERIFY(contentsOf(m_folder.filePath("a.csv")).contains("\n'=1+1,Snack,"));

        app.find<StatisticsPanel>().exportTo(m_folder.filePath("a.json"), ExportFormat::JsonArray);
        QTRY_VERIFY(app.stage().notices().text().endsWith("a.json."));
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(m_folder.filePath("a.json")));
        QCOMPARE(json.array().size(), 3);
        QCOMPARE(json[0]["player"], "=1+1");
    }

    void aStoreThatCannotBeReadIsNotExportedAsEmpty()
    {
        StoreFixture app;
        storeThreeGames(app);
        Database(StoreFile().path()).run("PRAGMA user_version = 99");
        const QString path = writeFile(m_folder.filePath("old.csv"), "old");
        app.find<StatisticsPanel>().exportTo(path, ExportFormat::Csv);
        QTRY_VERIFY(app.stage().notices().text().startsWith("Your games were not exported."));
        QCOMPARE(contentsOf(path), "old");
    }
};

COIL_TEST(StatisticsTest)
#include "StatisticsTest.moc"
