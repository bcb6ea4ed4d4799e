#include "tests/support/EditorFixture.h"
#include "tests/support/TestRunner.h"

#include <QClipboard>

using namespace coil;

class DrawingTest : public QObject {
    Q_OBJECT

    using Fixture = test::EditorFixture;
    using Way = QList<Point>;

    static constexpr const char* blank = "...../...../...../.....";

    static int cellSize(Fixture& app) { return app.stage().scene().layout().cellSize; }

    static void zoomInAt(Fixture& app, Point cell, int notches)
    {
        QWidget* viewport = app.stage().view().viewport();
        const QPointF place = app.stage().view().viewportCentreOf(cell);
        QWheelEvent wheel(place, viewport->mapToGlobal(place), {},
                          {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(viewport, &wheel);
    }

private slots:
    void aDragIsOneUndoStep_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<Way>("way");
        QTest::addColumn<QString>("after");
        const auto row = [](const char* name, const char* before, const char* keys, const Way& way,
                            const char* after) {
            QTest::newRow(name) << before << keys << way << after;
        };
        row("a fast brush leaves no gaps", blank, "B", {{0, 0}, {4, 0}, {4, 3}},
            "#####/....#/....#/....#");
        row("eraser", "#A*>/####", "E", {{0, 0}, {3, 0}}, "..../####");
        row("a line forgets its detours", blank, "L", {{0, 1}, {2, 3}, {4, 1}},
            "...../#####/...../.....");
        row("rectangle", blank, "P", {{3, 3}, {0, 1}}, "...../####./#..#./####.");
        row("filled rectangle", blank, "P, I", {{1, 1}, {3, 3}}, "...../.###./.###./.###.");
        row("ellipse", "...../...../...../...../.....", "O", {{0, 0}, {4, 4}},
            ".###./##.##/#...#/##.##/.###.");
        row("fill stops at walls and starts", ".>#../..#../.#...", "F", {{0, 0}},
            "#>#../###../##...");
        row("a start heads the way of the drag", "../..", "S", {{1, 1}, {1, 0}}, "../.^");
        row("a click turns a start", ">./..", "S", {{0, 0}}, "v./..");
        row("food", "../..", "A", {{1, 0}}, ".*/..");
        row("a portal takes a free letter", "A.A/...", "T", {{0, 1}, {2, 1}}, "A.A/B.B");
        row("one-way portal", ".../...", "W", {{2, 1}, {0, 0}}, "a../..A");
        row("a click completes a lone portal", "C../...", "T", {{2, 1}}, "C../..C");
        row("a portal's end moves", "A.A/...", "T", {{2, 0}, {1, 1}}, "A../.A.");
        row("mirror left-right", blank, "H", {{0, 0}, {0, 1}}, "#...#/#...#/...../.....");
        row("mirror top-bottom", blank, "V", {{0, 0}, {1, 0}}, "##.../...../...../##...");
        row("mirror both ways", blank, "H, V", {{1, 0}}, ".#.#./...../...../.#.#.");
        row("mirror off again", blank, "H, H", {{1, 0}}, ".#.../...../...../.....");
        row("mirrored starts face each other", "..../....", "H, S", {{0, 0}}, ">..</....");
        row("mirrored portals pair up", "..../....", "H, V, T", {{0, 0}}, "A..B/B..A");
    }

    void aDragIsOneUndoStep()
    {
        QFETCH(QString, before);
        QFETCH(QString, keys);
        QFETCH(Way, way);
        QFETCH(QString, after);
        Fixture app(before);
        app.type(keys);
        app.drag(way);
        QCOMPARE(app.map(), after);
        app.type("Ctrl+Z");
        QCOMPARE(app.map(), before);
        QVERIFY(!app.window().isWindowModified());
        app.type("Ctrl+Shift+Z");
        QCOMPARE(app.map(), after);
        QVERIFY(app.window().isWindowModified());
    }

    void theRightButtonErasesAndShiftSnaps()
    {
        Fixture app("####/####/####");
        app.drag({{0, 0}, {3, 0}}, Qt::RightButton);
        QCOMPARE(app.map(), "..../####/####");
        app.type("F");
        app.click({1, 1}, Qt::RightButton);
        app.type("L");
        app.drag({{0, 0}, {3, 1}}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(app.map(), "####/..../....");
    }

    void aStrokeThatIsDroppedOrChangesNothingLeavesNoStep()
    {
        Fixture app("#../...");
        app.click({0, 0});
        app.mouse(QTest::MousePress, {1, 1});
        app.hover({2, 1});
        QVERIFY(app.stage().scene().map()[Point({2, 1})].isWall());
        app.type("Esc");
        app.mouse(QTest::MouseRelease, {2, 1});
        QCOMPARE(app.undoSteps(), 0);
        QVERIFY(app.stage().scene().map() == app.level().map);
    }

    void anEleventhPortalIsRefusedWithTheReason()
    {
        Fixture app("ABCDEFGHIJ./ABCDEFGHIJ.");
        app.type("T");
        app.drag({{10, 0}, {10, 1}});
        QCOMPARE(app.undoSteps(), 0);
        QCOMPARE(app.message(), "All ten portal letters are in use.");
    }

    void hoveringShowsTheCellAndWhatAClickWouldDo()
    {
        Fixture app(blank);
        app.type("H");
        const auto colorOfImage = [&] {
            return app.window().grab().toImage().pixel(app.placeOf({4, 2}));
        };
        app.hover({1, 1});
        const QRgb floor = colorOfImage();
        app.hover({0, 2});
        QVERIFY(colorOfImage() != floor);
        QCOMPARE(app.stage().hud().figures().first().value, "0, 2");
        QCOMPARE(app.map(), blank);
    }

    void aSelectionFloatsOverWhatItCrosses()
    {
        Fixture app("#>.../..*../.....");
        app.type("R");
        app.drag({{0, 0}, {1, 0}});
        app.drag({{0, 0}, {2, 1}});
        QCOMPARE(app.map(), "...../..#>./.....");
        app.drag({{2, 1}, {3, 2}});
        QCOMPARE(app.map(), "...../..*../...#>");
        app.type("X");
        QCOMPARE(app.map(), "...../..*../...<#");
        app.type("Ctrl+Z, Ctrl+Z, Ctrl+Z");
        QCOMPARE(app.map(), "#>.../..*../.....");
    }

    void flipsAndRotationsTakeTheSelectionOrElseTheMap()
    {
        Fixture app("#>./...");
        app.type("Z");
        QCOMPARE(app.map(), ".#/.v/..");
        app.type("Y");
        QCOMPARE(app.map(), "../.^/.#");
        app.type("R");
        app.drag({{0, 1}, {1, 2}});
        app.type("Shift+Z");
        QCOMPARE(app.map(), "../<#/..");
    }

    void cutCopyAndPaste()
    {
        Fixture app("A#A/.../...");
        app.type("R");
        app.drag({{0, 0}, {2, 0}});
        app.type("Ctrl+C");
        app.hover({1, 1});
        app.type("Ctrl+V");
        QCOMPARE(app.map(), "A#A/B#B/...");
        app.type("Ctrl+X");
        QCOMPARE(app.map(), "A#A/.../...");
        app.hover({1, 2});
        app.type("Ctrl+V");
        QCOMPARE(app.map(), "A#A/.../B#B");
        app.type("Ctrl+A, Del");
        QCOMPARE(app.map(), ".../.../...");
    }

    void aWholeLevelTravelsAsText()
    {
        Fixture app("name: Mine/goal: 4/>./..");
        QClipboard& clipboard = *QGuiApplication::clipboard();
        app.type("Ctrl+Shift+C");
        QCOMPARE(clipboard.text(), "name: Mine\ngoal: 4\n\n>.\n..\n");
        clipboard.setText("```\nName = Yours\n. . v\n. . .\n```");
        app.type("Ctrl+V");
        QCOMPARE(app.stage().hud().title(), "Yours");
        QCOMPARE(app.map(), "..v/...");
        clipboard.setText("..\n.?");
        app.type("Ctrl+V");
        QVERIFY2(app.message().contains("unknown symbol “?”"), qPrintable(app.message()));
        app.type("Ctrl+Z");
        QVERIFY(app.level() == test::levelOf("name: Mine/goal: 4/>./.."));
    }

    void aLevelIsBuiltFromTheKeyboardAlone()
    {
        Fixture app(blank);
        app.type("Ctrl+Left, Ctrl+Up, L, Return, Right, Right, Return");
        QCOMPARE(app.map(), "###../...../...../.....");
        app.type("B, Ctrl+Space, Right, Right");
        QTest::keyPress(app.window().windowHandle(), Qt::Key_Space);
        app.type("Down");
        QTest::keyRelease(app.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(app.map(), "##..#/....#/...../.....");
        app.type("Del, Down, T, Return, Ctrl+Left, Return, Down, S, Space");
        QCOMPARE(app.map(), "##..#/...../A...A/>....");
        app.type("R, Space, Return, Right, Right, Return");
        QCOMPARE(app.map(), "##..#/...../A...A/..>..");
        QCOMPARE(app.undoSteps(), 7);
    }

    void zoomingKeepsTheCellUnderThePointerAndPanningDrawsNothing()
    {
        Fixture app;
        const int fitted = cellSize(app);
        const Point cell{12, 8};
        const QPoint place = app.placeOf(cell);
        zoomInAt(app, cell, 6);
        QVERIFY(cellSize(app) > 2 * fitted);
        QVERIFY((app.placeOf(cell) - place).manhattanLength() <= 2);

        const auto pansWith = [&](Qt::MouseButton button) {
            const QPoint from = app.placeOf(cell);
            const QPoint to = from + QPoint(40, 30);
            QWindow* window = app.window().windowHandle();
            QTest::mouseMove(window, from);
            button ? QTest::mousePress(window, button, {}, from)
                   : QTest::keyPress(window, Qt::Key_Space);
            QTest::mouseMove(window, to);
            button ? QTest::mouseRelease(window, button, {}, to)
                   : QTest::keyRelease(window, Qt::Key_Space);
            return (app.placeOf(cell) - to).manhattanLength() <= 2;
        };
        QVERIFY(pansWith(Qt::MiddleButton));
        QVERIFY(pansWith(Qt::NoButton));
        QCOMPARE(app.undoSteps(), 0);
        app.click(cell);
        QVERIFY(app.level().map[cell].isWall());
        app.type("Ctrl+0");
        QCOMPARE(cellSize(app), fitted);
    }

    void aTestRunComesBackToTheSameHistoryAndView()
    {
        Fixture app;
        const Point cell{12, 8};
        app.click(cell);
        zoomInAt(app, cell, 4);
        const QPoint place = app.placeOf(cell);
        app.type("F5");
        QVERIFY(app.play().isActive());
        QVERIFY(app.board().map() == app.level().map);
        QVERIFY(!app.play().setup().isKept);
        app.type("Esc");
        QVERIFY(app.edit().isActive());
        QVERIFY((app.placeOf(cell) - place).manhattanLength() <= 2);
        app.type("Ctrl+Z");
        QVERIFY(app.level() == LevelDocument::blankLevel());
    }

    void editingKeysAndPlayingKeysNeverCollide()
    {
        Fixture app;
        app.type("F5, Down, E, Z, Ctrl+A, Del");
        QCOMPARE(app.model().state(), GameModel::State::Running);
        QCOMPARE(app.edit().pen().tool().id, Tool::Id::Brush);
        QCOMPARE(app.undoSteps(), 0);
        app.type("Esc, W, Up, R");
        QCOMPARE(app.model().state(), GameModel::State::Paused);
        QCOMPARE(app.edit().pen().tool().id, Tool::Id::Select);

        QSet<QKeySequence> taken;
        for (const QAction* action : app.window().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                if (!action->isVisible())
                    continue;
                QVERIFY2(!taken.contains(key), qPrintable(key.toString()));
                taken << key;
            }
        }
    }
};

COIL_TEST(DrawingTest)
#include "DrawingTest.moc"
