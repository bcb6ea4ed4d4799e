#include "tests/ui/window/monkey/Monkey.h"

#include <QAbstractEventDispatcher>
#include <QTimer>

namespace coil::test {

Monkey::Monkey(quint32 seed, EditWitness::Tally& tally)
    : m_gestures(m_app, m_sandbox, seed)
    , m_tally(tally)
{
    watchDesktop();
}

void Monkey::run(int events)
{
    m_eventsLeft = events;
    // Once for each turn of the innermost loop, so a dialog that has closed can return first.
    const auto turns = connect(thread()->eventDispatcher(), &QAbstractEventDispatcher::aboutToBlock,
                               this, &Monkey::schedule);
    // Under a sanitizer, a game's frames can take so long that the loop never blocks.
    QTimer duringPlay;
    connect(&duringPlay, &QTimer::timeout, this, [this] {
        if (const GameModel* model = m_app.stage().presenter().model();
            model && model->isUnderWay())
            schedule();
    });
    duringPlay.start(1000);
    m_loop.exec();
    duringPlay.stop();
    disconnect(turns);
    m_witness->walkHistory();
    m_witness->checkAtRest();
}

void Monkey::schedule()
{
    if (!std::exchange(m_isScheduled, true))
        QMetaObject::invokeMethod(this, &Monkey::act, Qt::QueuedConnection);
}

void Monkey::act()
{
    m_isScheduled = false;
    if ((m_eventsLeft <= 0 || QTest::currentTestFailed()) && !m_gestures.isHalfDone())
        leave();
    else if (m_app.window().isVisible() || m_gestures.isHalfDone() || isInInnerLoop())
        actOnce();
    else
        relaunch();
}

void Monkey::actOnce()
{
    m_watchdog.feed();
    --m_eventsLeft;
    ++m_tally["events in " + whereabouts()];
    m_witness->checkAtRest();
    m_gestures.next()();
}

/// The watchdog goes hungry if a dialog will not close.
void Monkey::leave()
{
    if (QWidget* captor = Gestures::captor())
        captor->close();
    else if (!isInInnerLoop())
        m_loop.quit();
}

void Monkey::relaunch()
{
    ++m_tally["launches"];
    m_witness.reset();
    m_app.relaunch();
    watchDesktop();
}

void Monkey::watchDesktop()
{
    m_witness.emplace(m_app.desktop(), m_tally);
    for (const Dock* dock : m_app.window().docks())
        connect(dock, &Dock::topLevelChanged, this,
                [this] { ++m_tally["docks floated or docked"]; });
}

QString Monkey::whereabouts()
{
    const QObject* place = Gestures::captor();
    if (!place)
        place = m_app.window().modes().current();
    if (place == &m_app.play() && m_app.board().snakes().size() > 1)
        return "a match";
    return QString(place->metaObject()->className()).section(':', -1);
}

} // namespace coil::test
