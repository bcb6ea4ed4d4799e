#include "tests/bench/Measure.h"
#include "tests/support/ManyGames.h"
#include "tests/support/TestRunner.h"
#include "ui/play/PilotControl.h"
#include "ui/style/Appearance.h"
#include "ui/window/DesktopHost.h"

#include <QScreen>
#include <QTest>

using namespace coil;

/// Ten minutes of play by the real clock, with every dock in sight. It opens a real window on X11,
/// and reads its memory from Linux's /proc.
class SoakBench : public QObject {
    Q_OBJECT

    static constexpr int minuteMs = 60'000;

    static double residentMiB()
    {
        QFile status("/proc/self/status");
        if (!status.open(QIODevice::ReadOnly))
            return 0;
        return QRegularExpression(R"(VmRSS:\s*(\d+))").match(status.readAll()).captured(1).toInt()
               / 1024.0;
    }

    /// Unlike QTest::qWait(), it sleeps until there is an event. Returns the share of a core used.
    static double percentCpuOver(int ms)
    {
        QEventLoop loop;
        QTimer::singleShot(ms, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        return 100 * test::cpuMs([&] { loop.exec(); }) / ms;
    }

    bool eventFilter(QObject* /*viewport*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            m_paintTimes.push_back(m_clock.nowMs());
        return false;
    }

    void reportFrames(double refreshRate) const
    {
        std::vector<double> gaps(m_paintTimes.size());
        std::adjacent_difference(m_paintTimes.begin(), m_paintTimes.end(), gaps.begin());
        gaps.erase(gaps.begin());
        // Later than this, a frame would be nearer to the screen's next refresh than to its own.
        const double lateMs = 1.5 * 1000 / refreshRate;
        const auto late = std::ranges::count_if(gaps, [&](double gap) { return gap > lateMs; });
        test::report("frames", double(gaps.size()), "");
        test::report("frames on time", 100 - 100.0 * double(late) / double(gaps.size()), "%");
        test::report("longest gap between frames", std::ranges::max(gaps), "ms");
    }

    Clock m_clock;
    std::vector<double> m_paintTimes;

private slots:
    void play()
    {
        const int minutes = qEnvironmentVariable("COIL_SOAK_MINUTES", "10").toInt();
        test::storeManyGames(StoreFile(), 200);
        Appearance::instance().restore();
        DesktopHost host(m_clock);
        Desktop& desktop = host.desktop();
        MainWindow& window = desktop.window();
        desktop.start("gates");
        for (Dock* dock : window.docks()) {
            if (!window.tabifiedDockWidgets(dock).isEmpty())
                window.addDockWidget(Qt::LeftDockWidgetArea, dock);
        }
        QVERIFY(QTest::qWaitForWindowActive(&window));
        desktop.findChild<PilotControl*>()->steerAction().trigger();
        percentCpuOver(2000);

        GameModel& model = desktop.play().model();
        // Filled in advance, so that the record of frames does not count as growth.
        m_paintTimes.assign(std::size_t(minutes) * minuteMs / 4, 0);
        m_paintTimes.clear();
        window.stage().view().viewport()->installEventFilter(this);
        model.tick();
        const double startMs = m_clock.nowMs();
        const GameTime startTime = model.shownTime();
        for (int minute = 1; minute <= minutes; ++minute) {
            test::report(QString("minute %1: processor").arg(minute), percentCpuOver(minuteMs),
                         "%");
            test::report(QString("minute %1: memory").arg(minute), residentMiB(), "MiB");
        }
        model.tick();
        QCOMPARE(model.state(), GameModel::State::Running);
        test::report("game time ahead of the clock",
                     double(model.shownTime() - startTime) - (m_clock.nowMs() - startMs), "ms");
        reportFrames(window.screen()->refreshRate());

        model.pause();
        percentCpuOver(2000);
        test::report("paused: processor", percentCpuOver(10'000), "%");
        model.run();
        window.showMinimized();
        percentCpuOver(2000);
        test::report("minimised during play: processor", percentCpuOver(10'000), "%");
    }
};

COIL_TEST(SoakBench)
#include "SoakBench.moc"
