#include "tests/support/DesktopFixture.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QTemporaryDir>

using namespace coil;

class WindowTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;

    static QString figure(Fixture& app, const QString& label)
    {
        for (const Hud::Figure& shown : app.stage().hud().figures()) {
            if (shown.label == label)
                return shown.value;
        }
        return {};
    }

    static void chooseBorder(Fixture& app, Qt::Key upOrDown)
    {
        auto* border = app.find<Dock>("wallTimer").findChild<QComboBox*>();
        border->setFocus(Qt::TabFocusReason);
        Fixture::press(upOrDown);
    }

    QTemporaryDir m_folder;

private slots:
    void theFirstLaunchIsGatesReadyForADirectionKey()
    {
        Fixture app;
        QCOMPARE(app.stage().hud().title(), "Gates");
        QCOMPARE(app.model().state(), GameModel::State::Ready);
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(app.stage().width() > app.window().width() / 2);
        Fixture::press(Qt::Key_Down);
        QCOMPARE(app.model().state(), GameModel::State::Running);
    }

    void levelsComeFromTheCommandLineTheMenuAndFiles()
    {
        Fixture app("feast");
        QCOMPARE(app.stage().hud().title(), "Feast");
        app.action("level.pocket").trigger();
        QCOMPARE(app.stage().hud().title(), "Pocket");
        QVERIFY(app.desktop().open(test::writeFile(m_folder.filePath("Mine.coil"), ">..\n...")));
        app.relaunch();
        QCOMPARE(app.stage().hud().title(), "Mine");
    }

    void aBadLevelLeavesTheGameAsItWas()
    {
        Fixture app;
        Fixture::press(Qt::Key_Down);
        const QString before = test::picture(app.board());
        QVERIFY(!app.desktop().open(
            test::writeFile(m_folder.filePath("bad.coil"), "<b>x</b>: 1\n>.\n..")));
        QCOMPARE(test::picture(app.board()), before);
        QVERIFY(app.stage().notices().text().contains("bad.coil:1:1: unknown key “<b>x</b>”"));
    }

    void theFiguresFollowTheGameAndTheEndSaysWhy()
    {
        Fixture app;
        app.playText("step: 100/goal: 5/food-period: 3600/..>*.#/......");
        Fixture::press(Qt::Key_Right);
        app.run(1000);
        QCOMPARE(figure(app, "Score"), "10");
        QCOMPARE(figure(app, "Eaten"), "1 / 5");
        QCOMPARE(figure(app, "Length"), "4");
        QCOMPARE(figure(app, "Time"), "0:00.3");
        QCOMPARE(app.caption().headline, "Hit a wall");
        Fixture::press(Qt::Key_Space);
        QCOMPARE(app.model().state(), GameModel::State::Ready);
    }

    void aSpeedIsForTheNextGameAndIsRemembered()
    {
        Fixture app;
        app.play().choices().setStepMs(60);
        QCOMPARE(app.board().rules().stepMs, 60);
        Fixture::press(Qt::Key_Right);
        app.play().choices().setStepMs(200);
        QCOMPARE(app.board().rules().stepMs, 60);
        app.relaunch("grid");
        QCOMPARE(app.board().rules().stepMs, 200);
    }

    void theWallTimerFollowsTheWall()
    {
        Fixture app;
        app.playText("border: timed/border-period: 2/step: 1000/>......../.........");
        const auto& state = app.find<QLabel>("wallState");
        Fixture::press(Qt::Key_Right);
        QStringList seen;
        for (const int ms : {1900, 200, 1500, 500}) {
            app.run(ms);
            seen << state.text();
        }
        QCOMPARE(seen, QStringList({"Solid", "Open", "Closing", "Solid"}));
    }

    void theWallTimerChoosesTheNextBorderUnlessThatSpoilsTheLevel()
    {
        Fixture app;
        chooseBorder(app, Qt::Key_Up);
        QCOMPARE(app.board().rules().border, Border::Open);
        app.playText("border: open/>.../####");
        chooseBorder(app, Qt::Key_Up);
        QCOMPARE(app.board().rules().border, Border::Open);
        QVERIFY(app.stage().notices().text().contains("arena is empty"));
    }

    void theLayoutIsRememberedAndCanBeReset()
    {
        Fixture app;
        app.window().addDockWidget(Qt::LeftDockWidgetArea, &app.find<Dock>("wallTimer"));
        app.action("view.grid").trigger();
        app.relaunch();
        QVERIFY(app.action("view.grid").isChecked());
        auto& dock = app.find<Dock>("wallTimer");
        QCOMPARE(app.window().dockWidgetArea(&dock), Qt::LeftDockWidgetArea);
        dock.close();
        app.action("view.resetLayout").trigger();
        QVERIFY(dock.isVisible());
        QCOMPARE(app.window().dockWidgetArea(&dock), Qt::RightDockWidgetArea);
    }

    void closingTheEditorEndsADragOfTheLayout_data()
    {
        QTest::addColumn<QPoint>("grip");
        QTest::newRow("a dock") << QPoint(30, 10);
        QTest::newRow("a separator") << QPoint(-2, 50);
    }

    void closingTheEditorEndsADragOfTheLayout()
    {
        QFETCH(const QPoint, grip);
        Fixture app;
        QWindow* window = app.window().windowHandle();
        const QRect usual = app.stage().geometry();
        app.action("level.new").trigger();
        QCoreApplication::processEvents();
        const QPoint start = app.find<Dock>("editor").pos() + grip;
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (const int left : {40, 80})
            QTest::mouseMove(window, start - QPoint(left, 0));
        QTRY_VERIFY(app.stage().width() != usual.width());
        app.action("edit.close").trigger();
        QVERIFY(!QWidget::mouseGrabber());
        QTest::mouseMove(window, start - QPoint(120, 0));
        QTest::mouseRelease(window, Qt::LeftButton, {}, start - QPoint(120, 0));
        QTRY_COMPARE(app.stage().geometry(), usual);
    }

    void aDialogEndsADragWhoseReleaseItWouldTake()
    {
        Fixture app;
        QCoreApplication::processEvents();
        QWindow* window = app.window().windowHandle();
        const QPoint start = app.find<Dock>("scores").pos() + QPoint(30, 10);
        QTest::mousePress(window, Qt::LeftButton, {}, start);
        for (const int left : {40, 80})
            QTest::mouseMove(window, start - QPoint(left, 0));
        QVERIFY(QWidget::mouseGrabber());
        app.action("level.browse").trigger();
        QVERIFY(!QWidget::mouseGrabber());
        QTest::mouseRelease(window, Qt::LeftButton, {}, start);
    }

    void aFloatingDockIsShownAfterTheWindowSoAsToLieInFront()
    {
        Fixture app;
        app.find<Dock>("wallTimer").setFloating(true);
        app.window().close();
        Desktop next(app.clock());
        auto* dock = next.window().findChild<Dock*>("wallTimer");
        bool cameAfterTheWindow = false;
        const auto watch = connect(dock, &Dock::visibilityChanged, this, [&](bool isSeen) {
            cameAfterTheWindow = isSeen && next.window().isVisible();
        });
        next.start();
        disconnect(watch);
        QVERIFY(dock->isFloating());
        QVERIFY(cameAfterTheWindow);
    }

    void aFullScreenWindowComesBackWithALayoutTooLargeForItsUsualSize()
    {
        Fixture app;
        app.window().resize(app.window().minimumSizeHint());
        app.window().showFullScreen();
        app.find<Dock>("scores").close();
        for (const char* id : {"replays", "statistics", "editor"})
            app.find<Dock>(id).setFloating(true);
        app.find<Dock>("statistics").close();
        QCoreApplication::processEvents();
        app.relaunch();
        QVERIFY(app.window().isFullScreen());
        QVERIFY(app.find<Dock>("editor").isFloating());
    }

    void aDockLeftOnAMissingScreenComesBack()
    {
        Fixture app;
        app.find<Dock>("wallTimer").setFloating(true);
        app.find<Dock>("wallTimer").move(9000, 9000);
        app.relaunch();
        const auto& dock = app.find<Dock>("wallTimer");
        QVERIFY(dock.isVisible());
        QVERIFY(!dock.isFloating() || QGuiApplication::screenAt(dock.geometry().center()));
    }
};

COIL_TEST(WindowTest)
#include "WindowTest.moc"
