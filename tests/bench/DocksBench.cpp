#include "tests/bench/Measure.h"
#include "tests/support/ManyGames.h"
#include "tests/support/StoreFixture.h"
#include "tests/support/TestRunner.h"

#include <QTemporaryDir>

using namespace coil;
using namespace coil::test;

/// What 100,000 stored games cost the window. Each figure is the least of several runs, by the
/// clock on the wall, since the work of other threads is what a player does not wait for.
class DocksBench : public QObject {
    Q_OBJECT

    static constexpr int runs = 15;

    /// The longest that the GUI thread is busy at a time, from a game's last step until the docks
    /// show the game.
    static double longestTaskMs(StoreFixture& app)
    {
        const Clock clock;
        double longest = 0;
        const auto time = [&](const std::function<void()>& task) {
            const double start = clock.nowMs();
            task();
            longest = std::max(longest, clock.nowMs() - start);
        };
        app.play().restart();
        app.settle();
        app.model().run();
        while (!app.board().isOver())
            time([&] { app.run(10); });
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        for (int round = 0; round < StoreFixture::longestChain; ++round) {
            app.desktop().saver().keeper().waitUntilIdle();
            time([] { QCoreApplication::processEvents(); });
        }
        return longest;
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { storeManyGames(StoreFile(m_folder.path()), 2000, 50); }

    void endOfAGame()
    {
        StoreFixture app;
        QDir().mkpath(StoreFile().folder());
        QVERIFY(QFile::copy(StoreFile(m_folder.path()).path(), StoreFile().path()));
        app.reveal("statistics");
        double longest = qInf();
        for (int run = 0; run < runs; ++run)
            longest = std::min(longest, longestTaskMs(app));
        report("100,000 games, saving one: longest task of the GUI thread", longest, "ms");
    }
};

COIL_TEST(DocksBench)
#include "DocksBench.moc"
