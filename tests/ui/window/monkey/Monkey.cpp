#include "tests/ui/window/monkey/Monkey.h"

#include <QLoggingCategory>
#include <QScopedValueRollback>
#include <QTimer>

namespace coil::test {
namespace {

Q_LOGGING_CATEGORY(monkeyLog, "coil.monkey", QtInfoMsg)

} // namespace

Monkey::Monkey(quint32 seed, EditWitness::Tally& tally)
    : m_gestures(m_app, m_sandbox, seed)
    , m_tally(tally)
{
    watchDesktop();
}

void Monkey::run(int events)
{
    m_eventsLeft = events;
    schedule();
    m_loop.exec();
    m_witness->walkHistory();
    m_witness->checkAtRest();
}

void Monkey::schedule()
{
    // A new timer each time, since one that is still in its slot does not fire again.
    QTimer::singleShot(0, this, &Monkey::act);
}

void Monkey::act()
{
    schedule();
    const int level = thread()->loopLevel();
    if (level <= m_busyLevel)
        return;
    const QScopedValueRollback busy(m_busyLevel, level);
    if ((m_eventsLeft <= 0 || QTest::currentTestFailed()) && !m_gestures.isHalfDone())
        leave();
    else if (m_app.window().isVisible() || m_gestures.isHalfDone() || level > 1)
        actOnce();
    else
        relaunch();
}

void Monkey::actOnce()
{
    m_watchdog.feed();
    --m_eventsLeft;
    ++m_tally["events in " + whereabouts()];
    qCDebug(monkeyLog) << m_eventsLeft << "to go, in" << whereabouts();
    m_witness->checkAtRest();
    m_gestures.next()();
}

/// The watchdog goes hungry if a dialog will not close.
void Monkey::leave()
{
    if (QWidget* captor = Gestures::captor())
        captor->close();
    else if (m_busyLevel == 1)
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
