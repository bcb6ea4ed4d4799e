#pragma once

#include "tests/support/DesktopFixture.h"
#include "tests/support/StoredGames.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSignalSpy>

namespace coil::test {

/// The application, with what the tests of replays share.
class WatchFixture : public DesktopFixture {
public:
    using DesktopFixture::DesktopFixture;

    /// A step is 100 ms. It eats in steps 2 and 4, and hits the border in step 8.
    static Replay lane(Seat seat = {.name = "Ada"})
    {
        return recordMoves(
            "name: Lane/length: 1/step: 100/food-period: 99/>.*.*.../......../......../........",
            "RRRRRRRR", std::move(seat));
    }

    static Replay dailyLane()
    {
        Replay replay = lane();
        replay.daily = "2027-01-04";
        return replay;
    }

    WatchMode& watchMode() { return desktop().watch(); }
    ReplayPlayer& player() { return watchMode().player(); }
    QString notice() { return stage().notices().text(); }

    void watch(const Replay& replay)
    {
        QSignalSpy opened(&watchMode(), &WatchMode::opened);
        watchMode().watch(replay);
        if (!opened.wait())
            qFatal("The replay did not open: %s", qPrintable(notice()));
    }

    QList<StoredGame> storedGames()
    {
        desktop().saver().keeper().waitUntilIdle();
        desktop().library().waitUntilIdle();
        return gamesIn(StoreFile());
    }

    /// Types the path into the next file dialog to open.
    void willChoose(const QString& path)
    {
        auto* timer = new QTimer(&window());
        QObject::connect(timer, &QTimer::timeout, timer, [timer, path] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            timer->stop();
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog*>(dialog)->accept();
        });
        timer->start();
    }
};

} // namespace coil::test
