#include "tests/support/StoreFixture.h"
#include "tests/support/TestRunner.h"
#include "ui/panels/ScopeBoxes.h"
#include "ui/panels/scores/RankingModel.h"
#include "ui/panels/scores/RecordChase.h"
#include "ui/style/RowView.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTextDocumentFragment>

using namespace coil;
using namespace coil::test;

class ScoresTest : public QObject {
    Q_OBJECT

    static RowView& table(StoreFixture& app)
    {
        return app.control<RowView>("scores", "High scores");
    }
    static QString rows(StoreFixture& app) { return rowsOf(*table(app).model(), 3); }

    static Replay larder(const QByteArray& moves, const char* player)
    {
        return recordMoves(larderLevel, moves, {.name = player});
    }

    static QString best(StoreFixture& app)
    {
        const Hud::Figure figure = app.stage().hud().figures().value(1);
        return figure.tone == Tone::Gold ? figure.label + ' ' + figure.value : QString();
    }

    static void typeName(StoreFixture& app, const QString& name)
    {
        auto& field = app.find<QLineEdit>("playerName");
        field.setFocus(Qt::MouseFocusReason);
        field.selectAll();
        QTest::keyClicks(&field, name);
        StoreFixture::press(Qt::Key_Return);
        app.settle();
    }

    static void clickTitle(StoreFixture& app, int column)
    {
        const QHeaderView& header = *table(app).header();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {},
                          {header.sectionPosition(column) + header.sectionSize(column) / 2, 5});
        app.settle();
    }

private slots:
    void aFinishedGameIsRankedAndMarked()
    {
        StoreFixture app;
        app.store({larder("RR", "Ada")});
        app.goRight(larderLevel);
        app.settle();
        QCOMPARE(rows(app), "1 Player 1 40, 2 Ada 20");
        QVERIFY(table(app).selectionModel()->isRowSelected(0));
        QVERIFY(!QApplication::activeModalWidget());
    }

    void theFirstNameSignsTheLastScoreAndIsRemembered()
    {
        StoreFixture app;
        app.goRight(larderLevel);
        app.settle();
        typeName(app, "  Ada  ");
        QCOMPARE(rows(app), "1 Ada 40");
        QVERIFY(app.stage().isAncestorOf(QApplication::focusWidget()) || app.stage().hasFocus());

        typeName(app, "Bo");
        typeName(app, " ");
        app.relaunch();
        app.goRight(larderLevel);
        app.settle();
        QCOMPARE(rows(app), "1 Ada 40, 2 Bo 40");
    }

    void aRowsPlayerIsChangedInPlace()
    {
        StoreFixture app;
        app.playText(larderLevel);
        app.store({larder("RR", "Ada")});
        table(app).setFocus(Qt::TabFocusReason);
        StoreFixture::press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "Bo");
        StoreFixture::press(Qt::Key_Return);
        app.settle();
        QCOMPARE(rows(app), "1 Bo 20");
    }

    void aHalfTypedNameOutlivesANewGame()
    {
        StoreFixture app;
        app.playText(larderLevel);
        app.store({larder("RR", "Ada")});
        table(app).setFocus(Qt::TabFocusReason);
        StoreFixture::press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "B");
        app.store({larder("RRR", "Cy")});
        QTest::keyClicks(QApplication::focusWidget(), "o");
        StoreFixture::press(Qt::Key_Return);
        app.settle();
        QCOMPARE(rows(app), "1 Cy 30, 2 Bo 20");
    }

    void sortingAndFilteringKeepTheRanks()
    {
        StoreFixture app;
        app.playText(larderLevel);
        app.store({larder("RR", "Ada"), larder("RRR", "Cy"), larder("R", "Bo")});
        QCOMPARE(rows(app), "1 Cy 30, 2 Ada 20, 3 Bo 10");
        clickTitle(app, RankingModel::Score);
        QCOMPARE(rows(app), "3 Bo 10, 2 Ada 20, 1 Cy 30");
        clickTitle(app, RankingModel::Player);
        QCOMPARE(rows(app), "2 Ada 20, 3 Bo 10, 1 Cy 30");
        clickTitle(app, RankingModel::Length);
        QCOMPARE(rows(app), "1 Cy 30, 2 Ada 20, 3 Bo 10");
        app.chooseNext("scores", "Whose games to show");
        QCOMPARE(rows(app), "2 Ada 20");
    }

    void anyPlayedTableCanBeChosenAndADailyHasItsOwn()
    {
        StoreFixture app;
        Replay daily = larder("RRR", "Bo");
        daily.daily = "2027-01-31";
        app.store({larder("RR", "Ada"), daily});
        const QString name = "Level, speed and border";
        const auto& tables = app.control<TableBox>("scores", name);
        QCOMPARE(rows(app), "");
        app.chooseNext("scores", name);
        QCOMPARE(tables.table().title(), "Daily challenge 2027-01-31");
        QCOMPARE(rows(app), "1 Bo 30");
        app.chooseNext("scores", name);
        QCOMPARE(tables.currentText(), "Larder (Fill the board · solid wall · 140 ms)");
        QCOMPARE(rows(app), "1 Ada 20");
    }

    void aLongTableGrowsAsItIsScrolled()
    {
        StoreFixture app;
        app.playText(larderLevel);
        QVERIFY(!StoreFile().write([](Database& database) {
            for (int game = 0; game < 130; ++game)
                addGame(database, NewGame::own(larder("R", "Ada"), QString::number(game), {}));
        }));
        app.store({});
        QCOMPARE(table(app).model()->rowCount(), 100);
        table(app).scrollToBottom();
        app.settle();
        QCOMPARE(table(app).model()->index(129, 0).data(), "130");
    }

    void aDoubleClickWatchesTheGame()
    {
        StoreFixture app;
        app.playText(larderLevel);
        app.store({larder("RR", "Ada")});
        const QPoint row = table(app).viewport()->mapTo(&app.window(), QPoint(60, 10));
        QTest::mouseDClick(app.window().windowHandle(), Qt::LeftButton, {}, row);
        app.settle();
        QTRY_VERIFY(app.desktop().watch().isActive());
        QVERIFY(
            isSameReplay(app.desktop().watch().player().timeline()->replay(), larder("RR", "Ada")));
    }

    void theBestScoreShowsUntilItIsPassed()
    {
        StoreFixture app;
        QCOMPARE(best(app), "");
        app.store({larder("RR", "Ada")});
        app.goRight(larderLevel, 2);
        QCOMPARE(best(app), "Best 20");
        app.run(140);
        QCOMPARE(best(app), "New best 30");
    }

    void onlyABetterGameIsCelebrated_data()
    {
        QTest::addColumn<QList<Replay>>("earlier");
        QTest::addColumn<QString>("headline");
        const Replay same = larder("RRRRR", "Ada");
        QTest::newRow("the first") << QList<Replay>() << "Hit the border";
        QTest::newRow("more points") << QList{larder("RR", "Ada")} << "New record!";
        QTest::newRow("faster") << QList{larder("RRRRDD", "Ada")} << "New record!";
        QTest::newRow("a tie") << QList{same} << "Hit the border";
        QTest::newRow("one's own") << QList{same, larder("R", "Player 1")} << "Personal best!";
    }

    void onlyABetterGameIsCelebrated()
    {
        QFETCH(QList<Replay>, earlier);
        QFETCH(QString, headline);
        StoreFixture app;
        app.store(earlier);
        const QSignalSpy records(app.desktop().findChild<RecordChase*>(), &RecordChase::recordSet);
        app.goRight(larderLevel);
        QCOMPARE(app.caption().headline, headline);
        QCOMPARE(records.size(), headline.endsWith('!') ? 1 : 0);
    }

    void aGameWithHelpIsKeptButSetsNoRecord()
    {
        StoreFixture app;
        app.goRight(larderLevel, 1);
        app.play().recorder().markAssisted(0);
        app.run(1000);
        app.settle();
        QCOMPARE(app.caption().headline, "Hit the border");
        QCOMPARE(rows(app), "");
        QCOMPARE(gamesIn(StoreFile()).size(), 1);
    }

    void splitsAreHeldAgainstThePersonalBest()
    {
        const QString level = "length: 1/goal: 26/>." + QString(26, '*') + '/' + QString(28, '.');
        StoreFixture app;
        app.store({recordMoves(level, "DRU" + QByteArray(26, 'R'), {.name = "Player 1"})});
        const auto& strip = app.control<QWidget>("scores", "Splits");
        app.goRight(level, 26);
        QCOMPARE(app.caption().detail, "0.3 s ahead of your best game");
        QCOMPARE(strip.accessibleDescription(), "25 foods 0:03.6 −0.3, Finish 0:04.0");
        app.run(140);
        app.settle();
        QCOMPARE(strip.accessibleDescription(), "25 foods 0:03.6 −0.3, Finish 0:03.7 −0.3");
    }

    void aNameStaysTextInATooltip()
    {
        StoreFixture app;
        app.playText(larderLevel);
        app.store({larder("RR", "<b>x</b>")});
        QCOMPARE(rows(app), "1 <b>x</b> 20");
        const QString tip = table(app).model()->index(0, 0).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith("<b>x</b>"));
    }
};

COIL_TEST(ScoresTest)
#include "ScoresTest.moc"
