#include "ui/board/BoardView.h"

#include "tests/support/Levels.h"
#include "tests/support/TestRunner.h"
#include "ui/board/ItemPainter.h"
#include "ui/board/SnakeLayer.h"
#include "ui/board/TerrainLayer.h"

#include <QBackingStore>
#include <QPainter>
#include <QScreen>
#include <QTest>

using namespace coil;

class BoardViewTest : public QObject {
    Q_OBJECT

    /// A view at an odd place in its window, which at a fractional scale is between two pixels.
    struct Rig {
        explicit Rig(CoursePtr course, int seats = 1)
            : game(std::move(course), 1, seats)
        {
            window.resize(400, 330);
            view.setGeometry(3, 5, 391, 317);
            window.show();
            if (!QTest::qWaitForWindowExposed(&window))
                qFatal("The window was not shown");
            scene.showBoard(game.board());
        }

        void showFrame(double fraction)
        {
            scene.showFrame(game.board(), fraction, game.board().time() + GameTime(100 * fraction));
        }

        /// What is on the screen, which unlike grab() shows what was not repainted.
        QImage onScreen() const
        {
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            // Not QScreen::grabWindow(), which offscreen cuts a scaled window short.
            return dynamic_cast<QImage&>(*window.backingStore()->paintDevice()).copy();
        }

        /// At a place on the board, in cell units.
        QColor colorAt(QPointF cells)
        {
            const BoardLayout& layout = scene.layout();
            return scene.toImage().pixelColor((cells * layout.cellSize).toPoint() + layout.origin);
        }

        QWidget window;
        BoardView view{&window};
        BoardScene& scene = view.boardScene();
        Game game;
    };

    static bool isFloor(const QColor& color)
    {
        return color == theme().floor || color == theme().floorAlternate;
    }

    /// Smoothed edges may differ by a shade where they were clipped differently.
    static bool looksTheSame(const QImage& a, const QImage& b)
    {
        return a == b
               || std::equal(a.constBits(), a.constBits() + a.sizeInBytes(), b.constBits(),
                             [](uchar x, uchar y) { return std::abs(x - y) <= 8; });
    }

private slots:
    void nothingOfAGameStaysOnALevel()
    {
        const CoursePtr course =
            test::courseOf("bonus-every: 9/......../......../..>...../........");
        Rig rig(course);
        rig.scene.showLevel(course->level);
        const QImage clean = rig.scene.toImage();

        Board board(course, 1);
        board.addItem({board.snake(0).head() + 1, Item::Kind::Bonus, 0, 5000});
        rig.scene.showBoard(board);
        QVERIFY(Step::take(board, Turns(Direction::Right)).tookBonus);
        rig.scene.showFrame(board, 1, board.time());
        rig.scene.showLevel(course->level);
        QCOMPARE(rig.scene.toImage(), clean);
    }

    void aPartialRepaintEqualsAFullOne()
    {
        std::mt19937 random(21);
        for (int round = 0; round < 18; ++round) {
            Level level = test::randomCourse(random, 2)->level;
            if (round >= 12)
                level.rules = {
                    .border = level.rules.border,
                    .length = 2,
                    .growth = 2,
                    .food = 5,
                    .bonusEvery = 1,
                    .shrinkEvery = 1,
                    .poisonFood = 1,
                    .itemTimeMs = 2000,
                    .risingWalls = 1,
                    .isPeaceful = true,
                };
            const CoursePtr course = makeCourse(level);
            Rig rig(course, static_cast<int>(course->topology.starts().size()));
            rig.scene.terrain().setShowsGrid(round % 3 == 0);
            for (int frame = 0; frame < 20; ++frame) {
                bool hasCrashed = false;
                for (int steps = frame % 7 == 6 ? 3 : 1; steps > 0 && !hasCrashed; --steps)
                    hasCrashed = rig.game.step(test::wander(rig.game.board(), random)).crashed
                                 || rig.game.board().isOver();
                // A crash is animated by the real clock, so no two pictures of it are alike.
                if (hasCrashed)
                    break;
                rig.showFrame(0.2);
                rig.onScreen();
                rig.showFrame(0.7);
                const QImage partial = rig.onScreen();
                rig.view.viewport()->update();
                QVERIFY2(looksTheSame(partial, rig.onScreen()),
                         qPrintable(test::picture(rig.game.board())));
            }
        }
    }

    void aBodyHasNoSeamsAndRunsKeepAGap()
    {
        Rig rig(test::courseOf("length: 19/food-period: 3600/>........./........../.........."));
        test::play(rig.game, "RRRRRRRRRDLLLLLLLL");
        rig.scene.showBoard(rig.game.board());
        for (const QSize size : {QSize(391, 317), QSize(333, 250)}) {
            rig.view.resize(size);
            const QImage screen = rig.onScreen();
            const BoardLayout& layout = rig.scene.layout();
            const auto pixelAt = [&](QPointF cells) {
                return (cells * layout.cellSize + layout.origin
                        + QPointF(rig.view.pos()) * layout.pixelRatio)
                    .toPoint();
            };
            for (int x = pixelAt({3, 0}).x(); x < pixelAt({8, 0}).x(); ++x) {
                QCOMPARE(screen.pixelColor(x, pixelAt({0, 0.68}).y()), theme().snake(0));
                QVERIFY(isFloor(screen.pixelColor(x, pixelAt({0, 1}).y())));
            }
        }
    }

    void ringsStandOnBothEdgesWhileTheBodyPasses_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QPointF>("exit");
        QTest::addColumn<QPointF>("entry");

        const QString rows = QString("/....").repeated(5);
        const QString open = "border: open/";
        QTest::newRow("right") << open + "...>" + rows << "RDDD" << QPointF(4, 0.5)
                               << QPointF(0, 0.5);
        QTest::newRow("left") << open + "<..." + rows << "LDDD" << QPointF(0, 0.5)
                              << QPointF(4, 0.5);
        QTest::newRow("top") << open + "^...../....../....../......"
                             << "URRR" << QPointF(0.5, 0) << QPointF(0.5, 4);
        QTest::newRow("bottom") << open + "....../....../....../v....."
                                << "DRRR" << QPointF(0.5, 4) << QPointF(0.5, 0);
        QTest::newRow("a portal") << "..>A/A..." + rows << "RDDD" << QPointF(3, 0.5)
                                  << QPointF(1, 1.5);
    }

    void ringsStandOnBothEdgesWhileTheBodyPasses()
    {
        QFETCH(QString, level);
        QFETCH(QString, moves);
        Rig rig(test::courseOf("food-period: 3600/" + level));
        const auto& rings = rig.scene.snake(0).crossings().rings();
        for (const QChar move : moves) {
            test::play(rig.game, move);
            rig.showFrame(0.5);
            QCOMPARE(rings.size(), 2U);
            QTEST(rings[0].centre, "exit");
            QTEST(rings[1].centre, "entry");
        }
        test::play(rig.game, moves.back());
        rig.showFrame(0.5);
        QVERIFY(rings.empty());
    }

    void aCrossingHeadShowsOnBothSidesAndNotBeyondTheEdge()
    {
        Rig rig(
            test::courseOf("border: open/food-period: 3600/.........../..........>/..........."));
        test::play(rig.game, "R");
        rig.showFrame(0.5);
        QVERIFY(!isFloor(rig.colorAt({10.6, 1.5})));
        QVERIFY(!isFloor(rig.colorAt({0.4, 1.5})));
        QCOMPARE(rig.colorAt({11.42, 1.5}), theme().backdrop);
        QCOMPARE(rig.colorAt({-0.42, 1.5}), theme().backdrop);
    }

    void theBorderLooksDifferentWhenSolidOpenAndClosing()
    {
        Rig rig(test::courseOf("border: timed/........../..>......./.........."));
        const auto pixelsOf = [&](GameTime time, const QColor& color) {
            rig.scene.showFrame(rig.game.board(), 1, time);
            const QImage image = rig.scene.toImage();
            const int y = rig.scene.layout().origin.y() - 3;
            int count = 0;
            for (int x = 0; x < image.width(); ++x)
                count += image.pixelColor(x, y) == color;
            return count;
        };
        const int solid = pixelsOf(5000, theme().solidBorder);
        const int open = pixelsOf(11'000, theme().info);
        const int closing = pixelsOf(19'500, theme().warning);
        QVERIFY(open > 0 && open < closing && closing < solid);
    }

    void aBoardTooLargeToReadFollowsTheHead()
    {
        Rig rig(makeCourse(test::emptyLevel(200, 200)));
        QVERIFY(rig.view.isFollowingHead());
        for (int step = 0; step < 60; ++step) {
            test::play(rig.game, step % 2 ? "R" : "D");
            rig.showFrame(1);
        }
        const QPointF middle = QRectF(rig.view.viewport()->rect()).center();
        QVERIFY(rig.view.cellAt(middle) == (Point{30, 30}));
        rig.view.setMayFollowHead(false);
        QVERIFY(
            rig.view.viewport()->rect().contains(rig.view.viewportCentreOf({199, 199}).toPoint()));
    }

    void piecesOfOneColourStillDiffer()
    {
        const Theme usual = Theme::load(theme().id);
        const auto restore = qScopeGuard([&] { Appearance::instance().setTheme(usual); });
        for (const QString& id : Theme::ids()) {
            Theme plain = Theme::load(id);
            plain.gold = plain.info = plain.warning = plain.danger = plain.accent = plain.text;
            plain.foods = plain.portals = {plain.text};
            Appearance::instance().setTheme(plain);
            QList<QImage> pictures;
            for (const char* piece : {">.../..*./....", ">.../..A./A...", ">.../..B./B..."}) {
                const Rig rig(test::courseOf(QString("food-period: 3600/") + piece));
                const BoardLayout& layout = rig.scene.layout();
                pictures << rig.scene.toImage().copy(
                    {layout.origin + QPoint(2, 1) * layout.cellSize,
                     QSize(1, 1) * layout.cellSize});
            }
            for (const Item::Kind kind :
                 {Item::Kind::Bonus, Item::Kind::Shrink, Item::Kind::Poison, Item::Kind::Crack}) {
                QImage picture = pictures.first();
                picture.fill(plain.floorAlternate);
                QPainter painter(&picture);
                painter.setWindow(-1, -1, 2, 2);
                paintItem(painter, kind);
                painter.end();
                pictures << picture;
            }
            for (const QImage& picture : std::as_const(pictures))
                QCOMPARE(pictures.count(picture), 1);
        }
    }

    void aViewSmallerThanACellStillRevealsIt()
    {
        Rig rig(makeCourse(test::emptyLevel(3, 3)));
        rig.view.resize(900, 900);
        rig.view.panBy({});
        rig.view.resize(rig.view.minimumSize());
        rig.view.reveal({2, 2});
        QVERIFY(rig.view.viewport()->rect().contains(rig.view.viewportCentreOf({2, 2}).toPoint()));
    }

    void zoomingKeepsTheCellUnderThePointer()
    {
        Rig rig(makeCourse(test::emptyLevel(30, 24)));
        const QPointF pointer = rig.view.viewportCentreOf({12, 10});
        const int fitted = rig.scene.layout().cellSize;
        rig.view.zoomBy(3, pointer);
        QCOMPARE(rig.scene.layout().cellSize, 3 * fitted);
        QVERIFY(rig.view.cellAt(pointer) == (Point{12, 10}));
        rig.view.fit();
        QCOMPARE(rig.scene.layout().cellSize, fitted);
    }
};

COIL_TEST(BoardViewTest)
#include "BoardViewTest.moc"
