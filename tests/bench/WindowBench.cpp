#include "core/autopilot/Autopilot.h"
#include "core/design/Generator.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/ReplayFile.h"
#include "tests/bench/Measure.h"
#include "tests/support/DesktopFixture.h"
#include "tests/support/Files.h"
#include "tests/support/ManyGames.h"
#include "tests/support/TestRunner.h"
#include "ui/panels/replays/ReplayFiles.h"
#include "ui/style/Appearance.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThreadPool>

using namespace coil;

/// What the whole window, at 1280×800 with its docks, spends from an action to the pixels.
class WindowBench : public QObject {
    Q_OBJECT

    using Fixture = test::DesktopFixture;

    static double medianMs(int rounds, const std::function<void(int round)>& act)
    {
        std::vector<double> times;
        times.reserve(rounds);
        for (int round = 0; round < rounds; ++round) {
            times.push_back(test::cpuMs([&] {
                act(round);
                test::paintPending();
            }));
            QThreadPool::globalInstance()->waitForDone();
            QTest::qWait(20);
        }
        std::ranges::sort(times);
        return times[rounds / 2];
    }

    static void measureLevel(const QString& name, const QString& pathOrName)
    {
        Fixture app;
        app.window().resize(1280, 800);
        test::report("window, " + name + ": opening it",
                     medianMs(9, [&](int) { app.desktop().open(pathOrName); }), "ms");
        test::report("window, " + name + ": a new game",
                     medianMs(9, [&](int) { app.play().restart(); }), "ms");
        test::report("window, " + name + ": resizing",
                     medianMs(9, [&](int round) { app.window().resize(1200 + round * 20, 760); }),
                     "ms");
    }

    QTemporaryDir m_folder;

private slots:
    void levels()
    {
        measureLevel("Gates", "gates");
        for (const int side : {100, 512})
            measureLevel(
                QString("a %1x%1 maze").arg(side),
                test::writeFile(m_folder.filePath("maze.coil"),
                                levelText(generateLevel({.width = side, .height = side}))));
    }

    void themes()
    {
        constexpr int frames = 1500;
        for (const QString& id : Theme::ids()) {
            Fixture app;
            app.window().resize(1280, 800);
            test::report(
                "window, changing to the theme " + id,
                medianMs(3, [&](int) { Appearance::instance().setTheme(Theme::load(id)); }), "ms");
            Autopilot pilot;
            app.play().handOver(&pilot);
            app.model().run();
            const double ms = test::cpuMs([&] {
                for (int frame = 0; frame < frames; ++frame) {
                    app.clock().advance(16);
                    app.model().tick();
                    test::paintPending();
                }
            });
            test::report("window, a frame of Gates in the theme " + id, ms / frames, "ms");
        }
    }

    void importing()
    {
        const CoursePtr course = makeCourse(test::emptyLevel(64, 64));
        for (const int steps : {1000, 1'000'000}) {
            Fixture app;
            const QString path = m_folder.filePath("game.coilreplay");
            QVERIFY(!saveReplay(path, test::record(course, 1, {Seat()}, steps, test::cycleMove)));
            auto& files = *app.desktop().findChild<ReplayFiles*>();
            QSignalSpy imported(&files, &ReplayFiles::imported);
            const double ms = test::cpuMs([&] {
                files.importFiles({path});
                QVERIFY(imported.wait());
            });
            test::report(QString("window, importing a replay of %L1 steps").arg(steps), ms, "ms");
        }
    }

    void docks()
    {
        for (const int copies : {1, 500}) {
            Fixture app;
            test::storeManyGames(StoreFile(), 200, copies);
            app.relaunch();
            for (Dock* dock : app.window().docks())
                dock->hide();
            for (Dock* dock : app.window().docks()) {
                const double ms = test::cpuMs([&] {
                    dock->reveal();
                    QTest::qWait(500);
                });
                test::report(QString("window, %L1 games: showing and filling %2")
                                 .arg(200 * copies)
                                 .arg(dock->windowTitle()),
                             ms, "ms");
                dock->hide();
            }
        }
    }
};

COIL_TEST(WindowBench)
#include "WindowBench.moc"
