#include "core/design/Generator.h"
#include "core/library/LevelFolder.h"
#include "core/session/BackgroundPool.h"
#include "tests/bench/Measure.h"
#include "tests/support/EditorFixture.h"
#include "tests/support/Files.h"
#include "tests/support/TestRunner.h"

#include <QListView>
#include <QSemaphore>
#include <QTemporaryDir>
#include <QThreadPool>

using namespace coil;

/// The processor time from an input event to the pixels in the window, in the editor on the
/// largest map and in the level browser.
class EditorBench : public QObject {
    Q_OBJECT

    using Fixture = test::EditorFixture;

    static double shownMs(const std::function<void()>& input)
    {
        return test::cpuMs([&] {
            input();
            test::paintPending();
        });
    }

    /// The checks are held back meanwhile, so they are not counted; and drawing that waited for
    /// them would never end.
    static double shownMsBeforeChecks(const std::function<void()>& input)
    {
        QThreadPool* checks = backgroundPool();
        const int usualThreads = checks->maxThreadCount();
        QSemaphore gate;
        checks->setMaxThreadCount(1);
        checks->start([&gate] { gate.acquire(); });
        const double ms = shownMs(input);
        gate.release();
        checks->waitForDone();
        checks->setMaxThreadCount(usualThreads);
        return ms;
    }

    /// Does each step in turn, eleven times over, and reports each one's median.
    static void measure(const QString& subject,
                        const std::vector<std::pair<QString, std::function<void()>>>& steps)
    {
        constexpr int rounds = 11;
        QMap<QString, QList<double>> times;
        for (int round = 0; round < rounds; ++round) {
            for (const auto& step : steps) {
                times[step.first] << shownMsBeforeChecks(step.second);
                times[step.first + ", its checks arriving"] << test::cpuMs(test::paintPending);
            }
        }
        double checks = 0;
        for (QList<double>& list : times)
            std::sort(list.begin(), list.end());
        for (const auto& step : steps) {
            test::report(subject + ", " + step.first, times[step.first][rounds / 2], "ms");
            checks = std::max(checks, times[step.first + ", its checks arriving"][rounds / 2]);
        }
        test::report(subject + ", showing the checks", checks, "ms");
    }

    static void measureEditing(const QString& subject, const Level& level)
    {
        Fixture app;
        app.window().resize(1280, 800);
        const QTemporaryDir folder;
        const QString path = test::writeFile(folder.filePath("large.coil"), levelText(level));
        const Point start = level.map.pointOf(level.map.cellsWhere(&Tile::isStart).front());
        const Point floor = start + offsetOf(level.map[start].heading());
        const Point corner{level.map.width() - 6, level.map.height() - 6};
        const auto undo = [] { Fixture::press(Qt::Key_Z, Qt::ControlModifier); };
        const auto take = [&](Tool::Id tool, Point cell) {
            app.edit().pen().setTool(tool);
            app.hover(cell);
        };
        measure(subject, {{"opening", [&] { app.desktop().open(path); }},
                          {"hovering",
                           [&] {
                               take(Tool::Id::Brush, {5, 5});
                           }},
                          {"a stroke from corner to corner",
                           [&] {
                               app.drag({{5, 5}, corner});
                           }},
                          {"undoing the stroke", undo},
                          {"hovering with the fill", [&] { take(Tool::Id::Fill, floor); }},
                          {"a fill of all the floor", [&] { app.click(floor); }},
                          {"undoing the fill", undo}});
        for (const Tool::Id tool : {Tool::Id::Eraser, Tool::Id::Line, Tool::Id::Rectangle,
                                    Tool::Id::Ellipse, Tool::Id::Select, Tool::Id::Portal}) {
            const auto dragAcross = [&] { app.drag({{5, 5}, corner}); };
            const auto begin = [&] {
                app.edit().document().undoStack().setIndex(0);
                take(Tool::Id::Brush, {5, 5});
                take(tool, {5, 5});
            };
            const QString name = toolOf(tool).label;
            measure(subject, {{"taking " + name, begin}, {name + " across it", dragAcross}});
        }
        app.edit().document().undoStack().setIndex(0);
    }

private slots:
    void editing()
    {
        measureEditing("editor, maze 40x30", generateLevel({.width = 40, .height = 30}));
        measureEditing("editor, empty 512x512", test::emptyLevel(512, 512));
        measureEditing("editor, maze 512x512", generateLevel({.width = 512, .height = 512}));
    }

    void browsing()
    {
        constexpr int levels = 1000;
        Fixture app;
        QDir().mkpath(LevelFolder::playersPath());
        for (std::uint64_t seed = 0; seed < levels; ++seed)
            test::writeFile(QString("%1/level %2.coil").arg(LevelFolder::playersPath()).arg(seed),
                            levelText(generateLevel({.seed = seed})));
        const double ms = shownMs([&] {
            app.type("Ctrl+L");
            Fixture::activate(*QApplication::activeModalWidget());
            Fixture::press(Qt::Key_M, Qt::AltModifier);
        });
        QCOMPARE(QApplication::activeModalWidget()->findChild<QListView*>()->model()->rowCount(),
                 levels);
        test::report("browser, first opening with 1,000 levels", ms, "ms");
    }
};

COIL_TEST(EditorBench)
#include "EditorBench.moc"
