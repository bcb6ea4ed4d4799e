#include "ui/play/PilotControl.h"

#include "core/autopilot/Autopilot.h"
#include "tests/support/DesktopFixture.h"
#include "tests/support/TestRunner.h"
#include "ui/board/RouteLayer.h"

#include <QLabel>

using namespace coil;

class PilotControlTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;
    using State = GameModel::State;

    static constexpr const char* emptySixBySix =
        "step: 100/..>.../....../....../....../....../......";

    static PilotControl& controlOf(Fixture& app)
    {
        return *app.desktop().findChild<PilotControl*>();
    }
    static Seat::Kind seatKind(Fixture& app)
    {
        return app.play().recorder().replay().seats[0].kind;
    }

    static bool hasAdvice(Fixture& app)
    {
        return QTest::qWaitFor([&] { return controlOf(app).pilot()->advice() != nullptr; });
    }

    static bool fliesUntil(Fixture& app, const std::function<bool()>& isThere)
    {
        while (!isThere() && hasAdvice(app))
            app.run(10);
        return isThere();
    }

private slots:
    void theAutopilotWinsWithTheMovesThatItMakesAnywhere()
    {
        Fixture app;
        app.playText(emptySixBySix);
        Fixture::press(Qt::Key_P);
        controlOf(app).setRateIndex(PilotControl::rates.size() - 1);
        QVERIFY(hasAdvice(app));
        QCOMPARE(app.caption().headline, "Autopilot: a win is certain");
        QVERIFY(fliesUntil(app, [&] { return app.board().isOver(); }));
        QCOMPARE(app.board().outcome(), Outcome::Won);
        QCOMPARE(seatKind(app), Seat::Kind::Assisted);

        const Replay& flown = app.play().recorder().replay();
        Game game = flown.start();
        Autopilot pilot;
        for (const Turns turns : flown.turns) {
            QCOMPARE(turns[0], pilot.nextTurn(game.board(), 0));
            game.step(turns);
        }
    }

    void amongWallsAWinIsOnlyAttempted()
    {
        Fixture app;
        app.playText("growth: 3/..>..../...#.../......./.#...#./.......");
        Fixture::press(Qt::Key_P);
        QVERIFY(hasAdvice(app));
        QCOMPARE(app.caption().headline, "Autopilot: attempting a win");
    }

    void itTakesOverAGameAndHandsItBackWithACountIn()
    {
        Fixture app;
        app.playText(emptySixBySix);
        Fixture::press(Qt::Key_Down);
        app.run(150);
        Fixture::press(Qt::Key_P);
        Fixture::press(Qt::Key_Plus);
        Fixture::press(Qt::Key_Plus);
        Fixture::press(Qt::Key_Minus);
        QCOMPARE(app.model().rate(), 2);
        QVERIFY(fliesUntil(app, [&] { return app.board().steps() == 30; }));

        Fixture::press(Qt::Key_P);
        QCOMPARE(app.model().state(), State::CountingIn);
        QCOMPARE(app.model().rate(), 1);
        QVERIFY(!controlOf(app).route().isVisible());
        app.run(GameModel::countInBeats * GameModel::beatMs - 10);
        QCOMPARE(app.board().steps(), 30);
        app.run(120);
        QCOMPARE(app.board().steps(), 31);
        QCOMPARE(seatKind(app), Seat::Kind::Assisted);
    }

    void aHintShowsTheWayToTheFoodFromWhereverThePersonGoes()
    {
        Fixture app;
        app.playText("step: 100/..>...../......../......../......../.......*/........");
        Fixture::press(Qt::Key_H);
        QCOMPARE(seatKind(app), Seat::Kind::Assisted);
        const RouteLayer& route = controlOf(app).route();
        const Cell food = app.board().foods().front().cell;
        QTRY_VERIFY(route.crosses(food));
        QCOMPARE(app.model().state(), State::Ready);

        const bool advisesDown = controlOf(app).pilot()->advice()->turn() == Direction::Down;
        Fixture::press(advisesDown ? Qt::Key_Right : Qt::Key_Down);
        QCOMPARE(app.board().snake(0).heading(), advisesDown ? Direction::Right : Direction::Down);
        QTRY_VERIFY(!route.crosses(app.board().snake(0).body[1].cell));
        QVERIFY(route.crosses(app.board().snake(0).head()) && route.crosses(food));

        Fixture::press(Qt::Key_H);
        QVERIFY(!route.isVisible());
        QCOMPARE(seatKind(app), Seat::Kind::Assisted);
    }

    void theNextGameIsThePersonsOwnAgain()
    {
        Fixture app;
        Fixture::press(Qt::Key_P);
        Fixture::press(Qt::Key_Plus);
        QVERIFY(fliesUntil(app, [&] { return app.board().steps() == 5; }));
        Fixture::press(Qt::Key_R);
        QVERIFY(!app.action("play.autopilot").isChecked());
        QVERIFY(!controlOf(app).route().isVisible());
        QCOMPARE(app.model().rate(), 1);
        QCOMPARE(seatKind(app), Seat::Kind::Person);
        Fixture::press(Qt::Key_Up);
        QCOMPARE(app.board().snake(0).heading(), Direction::Up);
    }

    void aSpedUpWallDoesNotFlash()
    {
        Fixture app;
        const QLabel& state = app.find<QLabel>("wallState");
        Fixture::press(Qt::Key_P);
        controlOf(app).setRateIndex(PilotControl::rates.size() - 2);
        QVERIFY(fliesUntil(app, [&] { return app.board().steps() > 1; }));
        QCOMPARE(state.text(), "Changing fast");
        Fixture::press(Qt::Key_Space);
        QCOMPARE(state.text(), "Solid");
    }

    void aGameOfSeveralSnakesHasNoAutopilot()
    {
        Fixture app;
        app.play().play({.course = test::courseOf("..>.../....../...<.."), .seats = {{}, {}}});
        Fixture::press(Qt::Key_P);
        QCOMPARE(app.model().state(), State::Ready);
        QVERIFY(!controlOf(app).pilot());
    }
};

COIL_TEST(PilotControlTest)
#include "PilotControlTest.moc"
