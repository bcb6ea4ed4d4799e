#include "tests/support/DesktopFixture.h"
#include "tests/support/TestRunner.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

using namespace coil;

class KeyboardTest : public QObject {
    Q_OBJECT

    using State = GameModel::State;

    /// One step into a game of 100 ms steps, heading right.
    struct Running : test::DesktopFixture {
        Running()
        {
            playText(
                "border: open/step: 100/food-period: 3600/......./......./...>.../......./.......");
            press(Qt::Key_Right);
        }

        /// The headings of the next steps.
        QString headings(int steps)
        {
            QString letters;
            while (steps-- > 0) {
                run(100);
                letters += letterOf(board().snake(0).heading());
            }
            return letters;
        }

        template <typename Widget>
        Widget& addPanel()
        {
            auto* panel = new Widget;
            Dock& dock =
                window().addDock("test", "Test", MainWindow::Slot::Top, [panel] { return panel; });
            window().addDockWidget(Qt::LeftDockWidgetArea, &dock);
            dock.reveal();
            QCoreApplication::processEvents();
            return *panel;
        }

        void click(QWidget& widget)
        {
            QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                              widget.mapTo(widget.window(), QPoint(12, 12)));
        }
    };

    static void send(QKeyEvent event)
    {
        QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
    }

private slots:
    void copyingFromAnEmptyListCopiesNothing()
    {
        test::DesktopFixture app;
        QCoreApplication::processEvents();
        QApplication::clipboard()->setText("mine");
        for (const char* dock : {"scores", "replays"}) {
            for (QAbstractItemView* list :
                 app.find<Dock>(dock).findChildren<QAbstractItemView*>()) {
                if (list->isVisible())
                    QTest::keyClick(list, Qt::Key_C, Qt::ControlModifier);
            }
        }
        QCOMPARE(QApplication::clipboard()->text(), "mine");
    }

    void keysWithinOneStep_data()
    {
        using Keys = QList<Qt::Key>;
        QTest::addColumn<Keys>("keys");
        QTest::addColumn<QString>("headings");

        QTest::newRow("a U-turn") << Keys{Qt::Key_Up, Qt::Key_Left} << "ULL";
        QTest::newRow("back on the turn before")
            << Keys{Qt::Key_Down, Qt::Key_Right, Qt::Key_Left} << "DRR";
        QTest::newRow("straight back") << Keys{Qt::Key_Left} << "RRR";
        QTest::newRow("straight on delays nothing")
            << Keys{Qt::Key_Right, Qt::Key_Right, Qt::Key_Up} << "UUU";
        QTest::newRow("a staircase in letters") << Keys{Qt::Key_S, Qt::Key_D, Qt::Key_W} << "DRU";
    }

    void keysWithinOneStep()
    {
        QFETCH(QList<Qt::Key>, keys);
        Running game;
        for (const Qt::Key key : keys)
            Running::press(key);
        QTEST(game.headings(3), "headings");
        QCOMPARE(game.model().state(), State::Running);
    }

    void aHeldKeyChangesNeitherTheSpeedNorTheNextTurn()
    {
        Running game;
        Running::press(Qt::Key_Up);
        for (int repeat = 0; repeat < 20; ++repeat) {
            send({QEvent::KeyPress, Qt::Key_Up, {}, {}, true});
            game.run(10);
        }
        QCOMPARE(game.board().steps(), 3);
        Running::press(Qt::Key_Left);
        send({QEvent::KeyPress, Qt::Key_Up, {}, {}, true});
        QCOMPARE(game.headings(2), "LL");
    }

    void theEyesTurnBeforeTheStep()
    {
        Running game;
        game.run(50);
        const QImage before = game.stage().scene().toImage();
        Running::press(Qt::Key_Up);
        QCOMPARE(game.board().steps(), 1);
        QVERIFY(game.stage().scene().toImage() != before);
    }

    void aKeyWhilePausedDoesNotSteer()
    {
        Running game;
        Running::press(Qt::Key_Space);
        Running::press(Qt::Key_Up);
        QCOMPARE(game.model().state(), State::Paused);
        Running::press(Qt::Key_Space);
        game.run(GameModel::countInBeats * GameModel::beatMs);
        QCOMPARE(game.headings(1), "R");
    }

    void resumingBesideAWallCountsInAndTakesATurn()
    {
        test::DesktopFixture game;
        game.playText("step: 100/food-period: 3600/..>./..../..../....");
        Running::press(Qt::Key_Right);
        game.run(90);
        Running::press(Qt::Key_Space);
        Running::press(Qt::Key_Space);
        game.run(1000);
        QCOMPARE(game.model().state(), State::CountingIn);
        Running::press(Qt::Key_Down);
        game.run(250);
        QCOMPARE(test::picture(game.board()), "..11/...v/..../....");
    }

    void everyEdgeTakesTheSameTime_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<Qt::Key>("out");
        QTest::addColumn<Qt::Key>("turn");
        QTest::addColumn<int>("cell");

        QTest::newRow("top") << ".^./.../..." << Qt::Key_Up << Qt::Key_Left << 6;
        QTest::newRow("left") << ".../<../..." << Qt::Key_Left << Qt::Key_Up << 2;
        QTest::newRow("bottom") << ".../.../.v." << Qt::Key_Down << Qt::Key_Right << 2;
        QTest::newRow("right") << ".../..>/..." << Qt::Key_Right << Qt::Key_Down << 6;
    }

    void everyEdgeTakesTheSameTime()
    {
        QFETCH(QString, level);
        QFETCH(Qt::Key, out);
        QFETCH(Qt::Key, turn);
        test::DesktopFixture game;
        game.playText("border: open/step: 100/length: 2/food-period: 3600/" + level);
        Running::press(out);
        Running::press(turn);
        game.run(100);
        QTEST(game.board().snake(0).head(), "cell");
    }

    void theKeysInTheWasdPlacesSteerOnAnyLayout()
    {
#ifndef Q_OS_LINUX
        QSKIP("The scan codes are those of X11 and Wayland");
#endif
        constexpr quint32 placeOfW = 25;
        constexpr quint32 placeOfA = 38;
        constexpr quint32 placeOfZ = 52;
        constexpr int cyrillicEf = 0x424;
        Running game;
        send({QEvent::KeyPress, Qt::Key_W, {}, placeOfZ, 0, 0});
        QCOMPARE(game.headings(1), "R");
        send({QEvent::KeyPress, Qt::Key_Z, {}, placeOfW, 0, 0});
        send({QEvent::KeyPress, cyrillicEf, {}, placeOfA, 0, 0});
        QCOMPARE(game.headings(2), "UL");
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
    }

    void aClickedDockDoesNotKeepTheKeys()
    {
        Running game;
        auto& list = game.addPanel<QListWidget>();
        list.addItems({"one", "two"});
        game.click(list);
        QVERIFY(list.hasFocus());
        Running::press(Qt::Key_Down);
        QCOMPARE(game.headings(1), "D");
        QCOMPARE(list.currentRow(), 0);

        Running::press(Qt::Key_R);
        game.click(list);
        Running::press(Qt::Key_Up);
        QCOMPARE(game.board().snake(0).heading(), Direction::Up);
    }

    void aFloatingDockDoesNotKeepThemEither()
    {
        test::DesktopFixture game;
        auto& dock = game.find<Dock>("wallTimer");
        dock.setFloating(true);
        Running::activate(dock);
        dock.findChild<QDoubleSpinBox*>()->setFocus(Qt::MouseFocusReason);
        Running::press(Qt::Key_Up);
        QCOMPARE(game.board().snake(0).heading(), Direction::Up);
        QCoreApplication::processEvents();
        QCOMPARE(game.model().state(), State::Running);
    }

    void typingPausesAndEscapeReturnsToTheBoard()
    {
        Running game;
        auto& box = game.addPanel<QLineEdit>();
        game.click(box);
        QCOMPARE(game.model().state(), State::Paused);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_Space, Qt::Key_R})
            Running::press(key);
        QCOMPARE(box.text(), "w r");
        Running::press(Qt::Key_Escape);
        Running::press(Qt::Key_Space);
        QCOMPARE(game.model().state(), State::CountingIn);
    }

    void aControlReachedByTabTakesTheArrows()
    {
        test::DesktopFixture game;
        auto* period = game.find<Dock>("wallTimer").findChild<QDoubleSpinBox*>();
        period->setFocus(Qt::TabFocusReason);
        Running::press(Qt::Key_Up);
        QCOMPARE(game.model().state(), State::Ready);
        QCOMPARE(game.board().rules().borderPeriodMs, 11'000);
    }

    void anotherWindowOrAMenuPauses()
    {
        Running game;
        QWidget other;
        other.show();
        Running::activate(other);
        QCOMPARE(game.model().state(), State::Paused);

        Running::activate(game.window());
        Running::press(Qt::Key_Space);
        game.window().menu(MainWindow::Menu::Game).popup({});
        QCOMPARE(game.model().state(), State::Paused);
        game.window().menu(MainWindow::Menu::Game).close();
    }

    void restartIsImmediateAndForgetsQueuedTurns()
    {
        Running game;
        Running::press(Qt::Key_Up);
        Running::press(Qt::Key_R);
        QCOMPARE(game.model().state(), State::Ready);
        QCOMPARE(game.board().steps(), 0);
        Running::press(Qt::Key_Right);
        QCOMPARE(game.headings(1), "R");
    }
};

COIL_TEST(KeyboardTest)
#include "KeyboardTest.moc"
