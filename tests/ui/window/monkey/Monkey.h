#pragma once

#include "tests/ui/window/monkey/EditWitness.h"
#include "tests/ui/window/monkey/Gestures.h"
#include "tests/ui/window/monkey/Watchdog.h"

#include <QEventLoop>

namespace coil::test {

/// One sitting at the application, from a first launch to quitting. It acts from the event loop,
/// so it carries on inside the loops of dialogs, menus and drags.
class Monkey : public QObject {
    Q_OBJECT

public:
    Monkey(quint32 seed, EditWitness::Tally& tally);

    /// Stops early if the test has failed.
    void run(int events);

private:
    void schedule();
    void act();
    void actOnce();
    void leave();
    void relaunch();
    void watchDesktop();
    QString whereabouts();
    bool isInInnerLoop() const { return thread()->loopLevel() > 1; }

    Watchdog m_watchdog;
    Sandbox m_sandbox;
    DesktopFixture m_app;
    Gestures m_gestures;
    EditWitness::Tally& m_tally;
    std::optional<EditWitness> m_witness;
    QEventLoop m_loop;
    int m_eventsLeft = 0;
    bool m_isScheduled = false;
};

} // namespace coil::test
