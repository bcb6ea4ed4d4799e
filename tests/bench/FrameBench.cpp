#include "tests/bench/Measure.h"
#include "tests/support/Levels.h"
#include "tests/support/RivalGames.h"
#include "tests/support/TestRunner.h"
#include "ui/board/BoardView.h"
#include "ui/board/Skin.h"

#include <QGraphicsEllipseItem>
#include <QTest>

using namespace coil;

/// What a frame costs at 1280×800, from the model's new moment to the pixels in the window.
class FrameBench : public QObject {
    Q_OBJECT

    static constexpr int framesPerStep = 8;
    static constexpr int warmUpSteps = 2;

    /// Zigzags along bands two cells high, turning at every cell, and comes back up the left edge.
    /// The width must be even and the height a multiple of four.
    static Direction twistyMove(const Board& board)
    {
        const Map& map = board.map();
        const auto [x, y] = map.pointOf(board.snake(0).head());
        if (x == 0)
            return y == 0 ? Direction::Right : Direction::Up;
        const bool isRightward = y / 2 % 2 == 0;
        const int column = isRightward ? x - 1 : map.width() - 1 - x;
        const bool isUpper = y % 2 == 0;
        if (isUpper == (column % 2 == 0))
            return isUpper ? Direction::Down : Direction::Up;
        if (column < map.width() - 2)
            return isRightward ? Direction::Right : Direction::Left;
        return y == map.height() - 1 ? Direction::Left : Direction::Down;
    }

    static Turns twistyTurns(const Board& board) { return Turns(twistyMove(board)); }

    static Game twistyGame(QSize cells, int length)
    {
        Game game(makeCourse(test::emptyLevel(cells.width(), cells.height(), {.length = length})),
                  1);
        while (game.board().snake(0).length() < length)
            game.step(twistyMove(game.board()));
        return game;
    }

    static void open(QWidget& view)
    {
        view.resize(1280, 800);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
    }

    template <typename Show>
    static double msPerFrame(Game& game, int steps, Show&& show,
                             const std::function<Turns(const Board&)>& steer = twistyTurns)
    {
        const auto run = [&](int count) {
            for (int frame = 0; frame < count * framesPerStep && !game.board().isOver(); ++frame) {
                if (frame % framesPerStep == 0)
                    game.step(steer(game.board()));
                show(double(frame % framesPerStep) / framesPerStep);
                test::paintPending();
            }
        };
        run(warmUpSteps);
        const double ms = test::cpuMs([&] { run(steps); });
        if (game.board().isOver())
            qFatal("The game ended before the measurement did");
        return ms / (steps * framesPerStep);
    }

    static double coilMs(QSize cells, int length, bool follows)
    {
        Game game = twistyGame(cells, length);
        BoardView view;
        view.setMayFollowHead(follows);
        open(view);
        view.boardScene().showBoard(game.board());
        if (view.isFollowingHead() != follows)
            qFatal("The view is not in the mode that is to be measured");
        return msPerFrame(game, 100, [&](double fraction) {
            view.boardScene().showFrame(game.board(), fraction, game.board().time());
        });
    }

    /// The end of the rivals' game, when the snakes are at their longest.
    static double sixSnakesMs()
    {
        constexpr int steps = 400;
        const Replay replay = test::sixSnakeReplay(1);
        Game game = replay.start();
        replay.playOn(game, std::ssize(replay.turns) - steps - warmUpSteps);
        BoardView view;
        open(view);
        view.boardScene().showBoard(game.board());
        return msPerFrame(
            game, steps,
            [&](double fraction) {
                view.boardScene().showFrame(game.board(), fraction, game.board().time());
            },
            [&](const Board& board) { return replay.turns[board.steps()]; });
    }

    /// The usual way to write it: an item for each segment, all moved in every frame.
    static double itemPerSegmentMs(QSize cells, int length)
    {
        Game game = twistyGame(cells, length);
        QGraphicsScene scene(0, 0, 1280, 800);
        scene.setItemIndexMethod(QGraphicsScene::NoIndex);
        scene.setBackgroundBrush(theme().floor);
        QGraphicsView view(&scene);
        view.setRenderHint(QPainter::Antialiasing);
        view.setFrameShape(QFrame::NoFrame);
        open(view);
        const int size = BoardLayout::fitted(cells, view.size(), 1, 16).cellSize;
        const Skin skin = Skin::ofSeat(0);
        QList<QGraphicsItem*> items;
        for (int segment = 0; segment < length; ++segment)
            items << scene.addEllipse(0, 0, size, size, QPen(skin.edge, size * 0.085), skin.fill);
        return msPerFrame(game, 8, [&](double fraction) {
            for (int index = 0; index < length; ++index) {
                const Segment& segment = game.board().snake(0).body[index];
                const QPointF to = toQPoint(game.board().map().pointOf(segment.cell));
                items[index]->setPos((to - vectorOf(segment.heading) * (1 - fraction)) * size);
            }
        });
    }

private slots:
    void sixSnakes()
    {
        test::report("frame, whole board, six snakes on 92x66", sixSnakesMs(), "ms");
    }

    void frames()
    {
        test::report("frame, whole board, length 10 on 30x20", coilMs({30, 20}, 10, false), "ms");
        const double thousand = coilMs({48, 32}, 1000, false);
        test::report("frame, whole board, length 1,000 on 48x32", thousand, "ms");
        test::report("frame, whole board, length 60,000 on 400x200",
                     coilMs({400, 200}, 60'000, false), "ms");
        test::report("frame, following the head, length 60,000 on 400x200",
                     coilMs({400, 200}, 60'000, true), "ms");
        const double baseline = itemPerSegmentMs({48, 32}, 1000);
        test::report("frame, baseline of an item a segment, length 1,000", baseline, "ms");
        test::report("frame, baseline over Coil at length 1,000", baseline / thousand, "times");
    }
};

COIL_TEST(FrameBench)
#include "FrameBench.moc"
