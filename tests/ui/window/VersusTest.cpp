#include "core/formats/LevelFile.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/ReplayFile.h"
#include "tests/support/DesktopFixture.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"
#include "ui/board/NameTagLayer.h"
#include "ui/style/Appearance.h"
#include "ui/style/ToneLabel.h"
#include "ui/versus/MatchDirector.h"
#include "ui/versus/Scoreboard.h"
#include "ui/versus/SnakeSample.h"
#include "ui/versus/VersusDialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolBar>

using namespace coil;

class VersusTest : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;
    using State = GameModel::State;
    using Strength = Rival::Strength;

    /// Left alone, the first snake crashes in the second step and the other lives on.
    static constexpr const char* lopsided = "food-period: 3600/goal: 5/......>./..>...../........";
    static constexpr int countInMs = GameModel::countInBeats * GameModel::beatMs + 50;

    static MatchDirector& director(Fixture& app)
    {
        return *app.desktop().findChild<MatchDirector*>();
    }

    static VersusDialog& openDialog(Fixture& app)
    {
        QTest::mouseClick(app.window().toolBar().widgetForAction(&app.action("play.versus")),
                          Qt::LeftButton);
        auto& dialog = app.find<VersusDialog>();
        Fixture::activate(dialog);
        return dialog;
    }

    template <typename Field>
    static Field& field(const VersusDialog& dialog, const QString& name)
    {
        for (Field* found : dialog.findChildren<Field*>()) {
            if (found->accessibleName() == name || found->property("text") == name)
                return *found;
        }
        qFatal("The dialog has no “%s”", qPrintable(name));
    }

    static void clickStart(Fixture& app, VersusDialog& dialog)
    {
        QTest::mouseClick(&field<QPushButton>(dialog, "&Start"), Qt::LeftButton);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        Fixture::activate(app.window());
    }

    static void start(Fixture& app, const MatchPlan& plan, const QString& level)
    {
        director(app).start({plan, test::courseOf(level)});
    }

    static void playRound(Fixture& app)
    {
        Fixture::press(Qt::Key_Space);
        app.run(countInMs + 1000);
    }

    static QString wins(Fixture& app)
    {
        QString all;
        for (const Scoreboard::Entry& entry : app.find<Scoreboard>().entries())
            all += QString::number(entry.wins);
        return all;
    }

    static bool says(Fixture& app, const QString& words)
    {
        return app.stage().strip().accessibleName().contains(words);
    }

    static bool notes(const VersusDialog& dialog, const QString& words)
    {
        return std::ranges::any_of(dialog.findChildren<ToneLabel*>(), [&](const QLabel* label) {
            return label->text().contains(words);
        });
    }

private slots:
    void aDuelIsTwoClicksAway()
    {
        Fixture app;
        clickStart(app, openDialog(app));
        QCOMPARE(app.board().seats(), 2);
        QCOMPARE(app.play().recorder().replay().seats.back(),
                 Seat({Seat::Kind::Computer, "Rookie", Strength::Rookie}));
        QVERIFY(app.find<Scoreboard>().isVisible());
        QVERIFY(app.stage().scene().nameTags().isVisible());

        Fixture::press(Qt::Key_S);
        QCOMPARE(app.model().state(), State::Running);
        QVERIFY(!app.stage().scene().nameTags().isVisible());
    }

    void theDialogRemembers()
    {
        Fixture app;
        VersusDialog& dialog = openDialog(app);
        field<QComboBox>(dialog, "Arena").setCurrentText("Archipelago");
        field<QSpinBox>(dialog, "Rounds to win").setValue(5);
        field<QSpinBox>(dialog, "Rivals").setValue(5);
        field<QSpinBox>(dialog, "People").setValue(4);
        field<QLineEdit>(dialog, "Name of player 2").setText("<b>玩家, 二");
        field<QComboBox>(dialog, "Strength of rival 2").setCurrentIndex(2);
        clickStart(app, dialog);

        app.relaunch();
        const MatchPlan plan = openDialog(app).match().plan();
        QCOMPARE(plan.arenaPath, ":/arenas/archipelago.coil");
        QCOMPARE(plan.roundsToWin, 5);
        QCOMPARE(plan.people, QStringList({"", "<b>玩家, 二", "", ""}));
        QCOMPARE(plan.rivals, QList({Strength::Rookie, Strength::Veteran}));
    }

    void damagedSettingsStillGiveAMatch()
    {
        Fixture app;
        QSettings().setValue("versus/arena", "/no/such/level.coil");
        QSettings().setValue("versus/roundsToWin", -4);
        QSettings().setValue("versus/people", QStringList(9, "a"));
        QSettings().setValue("versus/rivals", QStringList{"7", "2", "1", "1"});
        const MatchPlan plan = openDialog(app).match().plan();
        QCOMPARE(plan.arenaPath, arenaPaths().front());
        QCOMPARE(plan.roundsToWin, 1);
        QCOMPARE(plan.rivals, QList({Strength::Veteran, Strength::Hunter}));
    }

    void aLevelThatCannotBeAnArenaSaysWhy()
    {
        Fixture app;
        const QTemporaryDir folder;
        VersusDialog& dialog = openDialog(app);
        test::writeFile(folder.filePath("ragged.coil"), ">...\n..\n");
        dialog.chooseLevel(folder.filePath("ragged.coil"));
        QVERIFY(notes(dialog, "ragged.coil:"));
        QCOMPARE(dialog.match().plan().arenaPath, arenaPaths().front());

        test::writeFile(folder.filePath("tiny.coil"), ">.\n..\n");
        dialog.chooseLevel(folder.filePath("tiny.coil"));
        QVERIFY(notes(dialog, "no room"));
        QVERIFY(!field<QPushButton>(dialog, "&Start").isEnabled());
    }

    void fourPeopleHaveKeysOfTheirOwn()
    {
        Fixture app;
        start(app, {.people = QStringList(4), .rivals = {}},
              "............/..>..>..>..>/............");
        Fixture::press(Qt::Key_Up);
        QCOMPARE(app.model().state(), State::CountingIn);
        QVERIFY(app.stage().scene().nameTags().isVisible());
        Fixture::press(Qt::Key_S);
        Fixture::press(Qt::Key_I);
        Fixture::press(Qt::Key_5, Qt::KeypadModifier);
        app.run(countInMs);
        QString headings;
        for (const Snake& snake : app.board().snakes())
            headings += letterOf(snake.heading());
        QCOMPARE(headings, "UDUD");
    }

    void aMatchIsTheFirstToItsRounds()
    {
        Fixture app;
        start(app, {.roundsToWin = 2, .people = {"Left", "Right"}, .rivals = {}}, lopsided);
        playRound(app);
        QCOMPARE(wins(app), "01");
        QVERIFY(says(app, "Right wins the round"));

        Fixture::press(Qt::Key_Space);
        QVERIFY(says(app, "Round 2: match point"));
        playRound(app);
        QCOMPARE(wins(app), "02");
        QVERIFY(says(app, "Right wins the match"));

        Fixture::press(Qt::Key_Space);
        QCOMPARE(wins(app), "00");
        QVERIFY(says(app, "Round 1"));
    }

    void aDrawAndARestartedRoundCountForNobody()
    {
        Fixture app;
        start(app, {.people = QStringList(2), .rivals = {}}, "goal: 9/..>.....<../...........");
        Fixture::press(Qt::Key_Space);
        app.run(countInMs);
        Fixture::press(Qt::Key_R);
        QVERIFY(says(app, "Round 1"));
        playRound(app);
        QCOMPARE(app.board().outcome(), Outcome::Draw);
        QCOMPARE(wins(app), "00");
    }

    void aRoundIsKeptAndPlaysAgainWithoutItsRivals()
    {
        Fixture app;
        director(app).start(
            {{.rivals = {Strength::Veteran, Strength::Hunter}}, *loadCourse(arenaPaths().front())});
        QSignalSpy kept(&app.desktop().saver().keeper(), &GameKeeper::kept);
        Fixture::press(Qt::Key_Space);
        while (app.board().snake(0).isAlive() && app.model().isUnderWay())
            app.run(100);
        QVERIFY(app.board().isOver() || app.model().rate() == MatchDirector::rateWithoutPeople);
        app.run(120'000);
        QCOMPARE(app.model().state(), State::Over);
        QCOMPARE(app.model().rate(), 1);
        QTRY_COMPARE(kept.size(), 1);

        const Replay& replay = app.play().recorder().replay();
        Game again = replay.start();
        replay.playOn(again);
        QVERIFY(again.board().snakes() == app.board().snakes());
    }

    void aMatchOutlivesQuitting()
    {
        Fixture app;
        clickStart(app, openDialog(app));
        Fixture::press(Qt::Key_Space);
        app.run(5000);
        const QString score = wins(app);
        Fixture::press(Qt::Key_Space);
        Fixture::press(Qt::Key_Space);
        app.run(500);

        app.relaunch();
        QCOMPARE(app.model().state(), State::Paused);
        QCOMPARE(director(app).match()->roundsPlayed(), 1);
        QCOMPARE(wins(app), score);
        QVERIFY(app.play().setup().makeRival);
    }

    void aMatchOutlivesQuittingBetweenRoundsUntilItIsWon()
    {
        Fixture app;
        const QTemporaryDir folder;
        const QString path = folder.filePath("lopsided.coil");
        test::writeFile(path, levelText(test::levelOf(lopsided)));
        start(app, {path, 2, {"Left", "Right"}, {}}, lopsided);
        playRound(app);
        app.relaunch();
        app.relaunch();
        QCOMPARE(wins(app), "01");
        QVERIFY(says(app, "Round 2"));

        playRound(app);
        QVERIFY(says(app, "wins the match"));
        app.relaunch();
        QVERIFY(!director(app).match());
    }

    void aRoundOfAnotherMatchKeepsItsPlayersAndTakesNoScore()
    {
        Fixture app;
        director(app).start({{.rivals = {Strength::Veteran}}, *loadCourse(arenaPaths().front())});
        Fixture::press(Qt::Key_Space);
        app.run(300);
        app.relaunch("pocket");
        start(app, {}, lopsided);
        playRound(app);
        QCOMPARE(wins(app), "01");

        app.relaunch();
        QCOMPARE(app.model().state(), State::Paused);
        QCOMPARE(wins(app), "00");
        QCOMPARE(director(app).match()->plan().rivals, QList{Strength::Veteran});
    }

    void aRivalsStrengthIsRecordedApartFromItsName()
    {
        Fixture app;
        start(app, {.rivals = {Strength::Veteran}}, lopsided);
        Replay round = app.play().recorder().replay();
        round.seats.back().name = "老手";
        const Result<Replay> read = parseReplay(replayBytes(round));
        QVERIFY(read);
        QCOMPARE(MatchPlan::forSeats(read->seats).rivals, QList{Strength::Veteran});
    }

    void onlyAPersonsWinIsCheered()
    {
        Fixture app;
        start(app, {}, lopsided);
        playRound(app);
        QCOMPARE(wins(app), "01");
        QVERIFY(!app.stage().presenter().isWinCheered());

        start(app, {.people = QStringList(2), .rivals = {}}, lopsided);
        playRound(app);
        QVERIFY(app.stage().presenter().isWinCheered());
    }

    void anotherLevelEndsTheMatch()
    {
        Fixture app;
        start(app, {}, lopsided);
        playRound(app);
        app.desktop().open("pocket");
        QCOMPARE(app.board().seats(), 1);
        QVERIFY(!app.find<Scoreboard>().isVisible());
        QVERIFY(!app.stage().scene().nameTags().isVisible());
        QVERIFY(says(app, "Ready"));
        app.relaunch();
        QVERIFY(!director(app).match());
    }

    void severalPeopleSeeTheWholeOfALargeBoard()
    {
        Fixture app;
        const CoursePtr arena = arenaFor(makeCourse(test::emptyLevel(200, 200)), 2);
        director(app).start({{.people = QStringList(2), .rivals = {}}, arena});
        QVERIFY(!app.stage().view().isFollowingHead());
        director(app).start({{}, arena});
        QVERIFY(app.stage().view().isFollowingHead());
    }

    void snakesOfOneColourStillDiffer()
    {
        const Theme usual = Theme::load(theme().id);
        Theme plain = usual;
        plain.snakes = {usual.snake(0)};
        Appearance::instance().setTheme(plain);
        const auto restore = qScopeGuard([&] { Appearance::instance().setTheme(usual); });
        QList<QImage> samples;
        for (int seat = 0; seat < maxSnakes; ++seat) {
            const QImage sample = snakeSample(seat, 10, 1).toImage();
            QVERIFY(!samples.contains(sample));
            samples << sample;
        }
    }
};

COIL_TEST(VersusTest)
#include "VersusTest.moc"
