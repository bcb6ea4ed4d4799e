#include "tests/ui/window/monkey/Gestures.h"

#include "ui/style/Appearance.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenuBar>
#include <QMimeData>
#include <QtTest/qtestspontaneevent.h>

namespace coil::test {
namespace {

/// For the events that Qt Test cannot make.
void deliver(QWidget& widget, QEvent& event)
{
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(widget.window()->windowHandle(), &event);
}

} // namespace

Gestures::Gestures(DesktopFixture& app, const Sandbox& sandbox, quint32 seed)
    : m_app(app)
    , m_sandbox(sandbox)
    , m_random(seed)
    , m_favourite(seed)
{
}

Gestures::Event Gestures::next()
{
    // Nothing random may reach a file dialog, in which it could wander off and delete.
    if (auto* dialog = qobject_cast<QFileDialog*>(captor())) {
        if (oneIn(4))
            return [dialog] { dialog->reject(); };
        return [this, dialog, choice = m_random.generate()] { m_sandbox.answer(*dialog, choice); };
    }
    while (m_planned.empty())
        plan();
    Event event = std::move(m_planned.front());
    m_planned.pop_front();
    return event;
}

QWidget* Gestures::captor()
{
    QWidget* popup = QApplication::activePopupWidget();
    return popup ? popup : QApplication::activeModalWidget();
}

void Gestures::plan()
{
    using G = Gestures;
    if (qobject_cast<QMenu*>(captor()))
        return planOneOf({{8, &G::chooseFromMenu}, {1, &G::pressAnyKey}, {1, &G::pressEscape}});
    if (captor())
        return planOneOf({{6, &G::pressAnyKey},
                          {5, &G::clickControl},
                          {5, &G::clickButton},
                          {1, &G::dragControl},
                          {1, &G::turnWheel},
                          {1, &G::passTime},
                          {2, &G::pressEscape}});
    const bool isEditing = m_app.desktop().edit().isActive();
    std::vector<Choice> choices{{20, &G::pressAnyKey},
                                {15, &G::pressArrow},
                                {20, &G::pressShortcut},
                                {14, &G::switchMode},
                                {isEditing ? 10 : 0, &G::undoOrRedo},
                                {12, &G::clickControl},
                                {6, &G::clickButton},
                                {3, &G::dragControl},
                                {isEditing ? 45 : 1, &G::dragOnBoard},
                                {3, &G::dragDock},
                                {4, &G::turnWheel},
                                {5, &G::openMenu},
                                {3, &G::dropFile},
                                {1, &G::resizeWindow},
                                {1, &G::changeTheme},
                                {isEditing ? 1 : 25, &G::passTime}};
    // Some faults need one kind of gesture many times in a row, so each sitting has a favourite.
    choices[m_favourite % choices.size()].weight += 100;
    planOneOf(choices);
}

void Gestures::planOneOf(const std::vector<Choice>& choices)
{
    int total = 0;
    for (const Choice& choice : choices)
        total += choice.weight;
    int lot = below(total);
    for (const Choice& choice : choices) {
        lot -= choice.weight;
        if (lot < 0)
            return (this->*choice.plan)();
    }
}

void Gestures::pressAnyKey()
{
    static constexpr std::array controls{
        Qt::Key_Space,  Qt::Key_Return, Qt::Key_Tab,  Qt::Key_Backspace, Qt::Key_Delete,
        Qt::Key_Escape, Qt::Key_Home,   Qt::Key_End,  Qt::Key_PageUp,    Qt::Key_PageDown,
        Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Left, Qt::Key_Right,     Qt::Key_F2};
    const Qt::Key key = oneIn(2)
                            ? anyOf(controls)
                            : Qt::Key(Qt::Key_Space + below(Qt::Key_QuoteLeft - Qt::Key_Space));
    press(QKeyCombination(anyModifiers(), key));
}

void Gestures::pressArrow()
{
    press(Qt::Key(Qt::Key_Left + below(4)));
}

void Gestures::pressShortcut()
{
    QList<QAction*> actions = m_app.window().findChildren<QAction*>();
    actions.removeIf(
        [](const QAction* action) { return !action->isEnabled() || action->shortcut().isEmpty(); });
    if (!actions.isEmpty())
        press(anyOf(actions)->shortcut()[0]);
}

void Gestures::switchMode()
{
    // Twice for those that would else be rare.
    static constexpr std::array ids{"level.edit",       "edit.try",        "edit.close",
                                    "edit.close",       "edit.save",       "level.browse",
                                    "level.daily",      "play.versus",     "play.autopilot",
                                    "replay.watchGame", "replay.watchGame"};
    if (const QKeySequence key = m_app.action(anyOf(ids)).shortcut(); !key.isEmpty())
        press(key[0]);
}

void Gestures::undoOrRedo()
{
    const QKeyCombination key = Qt::CTRL | (oneIn(3) ? Qt::Key_Y : Qt::Key_Z);
    for (int times = below(4); times >= 0; --times)
        press(key);
}

void Gestures::clickControl()
{
    QWidget& widget = anyVisible<QWidget>();
    const QPoint point = anyPointIn(widget.rect());
    if (!oneIn(5))
        return stroke(widget, point, {}, oneIn(6) ? Qt::RightButton : Qt::LeftButton);
    m_planned.emplace_back(
        [window = widget.window()->windowHandle(), at = widget.mapTo(widget.window(), point)] {
            QTest::mouseDClick(window, Qt::LeftButton, {}, at);
        });
}

void Gestures::clickButton()
{
    QWidget& button = anyVisible<QAbstractButton>();
    stroke(button, button.rect().center());
}

void Gestures::dragControl()
{
    wanderOver(anyVisible<QWidget>(), 2);
}

void Gestures::dragOnBoard()
{
    wanderOver(*m_app.stage().view().viewport(), below(3));
}

void Gestures::dragDock()
{
    QWidget& dock = anyVisible<Dock>();
    QList<QPoint> way;
    for (int moves = 0; moves < 3; ++moves)
        way << anyPointIn(m_app.window().geometry());
    if (oneIn(2))
        way << QPoint(m_app.window().geometry().left() + 2, way.last().y());
    // By its title, or by the separator on its left.
    stroke(dock, oneIn(3) ? QPoint(-2, 50) : QPoint(30, 10), way);
}

void Gestures::turnWheel()
{
    QWidget& widget = oneIn(3) && !captor() ? m_app.stage() : anyVisible<QWidget>();
    const QPoint at = widget.mapTo(widget.window(), anyPointIn(widget.rect()));
    const QPoint angle(0, (below(9) - 4) * QWheelEvent::DefaultDeltasPerStep);
    m_planned.emplace_back([&widget, at, angle, modifiers = anyModifiers()] {
        QWheelEvent event(at, widget.window()->mapToGlobal(at), {}, angle, {}, modifiers,
                          Qt::NoScrollPhase, false);
        deliver(widget, event);
    });
}

void Gestures::openMenu()
{
    QMenuBar& bar = *m_app.window().menuBar();
    stroke(bar, bar.actionGeometry(anyOf(bar.actions())).center());
}

void Gestures::chooseFromMenu()
{
    auto& menu = *qobject_cast<QMenu*>(captor());
    const QPoint point = anyPointIn(menu.rect());
    stroke(menu, point, {menu.mapToGlobal(point)});
}

void Gestures::dropFile()
{
    QWidget& widget = anyVisible<QWidget>();
    m_planned.emplace_back([&widget, at = widget.mapTo(widget.window(), widget.rect().center()),
                            path = anyOf(m_sandbox.files())] {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent entry(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        deliver(widget, entry);
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        if (entry.isAccepted())
            deliver(widget, drop);
    });
}

void Gestures::resizeWindow()
{
    const QPoint corner = anyPointIn({200, 200, 1100, 600});
    m_planned.emplace_back([window = anyVisible<QWidget>().window(), corner] {
        window->resize(corner.x(), corner.y());
    });
}

void Gestures::changeTheme()
{
    m_planned.emplace_back(
        [id = anyOf(Theme::ids())] { Appearance::instance().setTheme(Theme::load(id)); });
}

void Gestures::passTime()
{
    // Now and then in one leap, as after a suspend.
    m_planned.emplace_back([this, ms = 1 + below(1500), frameMs = oneIn(20) ? 1500 : 50] {
        const GamePresenter& presenter = m_app.stage().presenter();
        for (int left = ms; left > 0; left -= frameMs) {
            m_app.clock().advance(std::min(left, frameMs));
            if (presenter.model())
                presenter.model()->tick();
        }
    });
}

void Gestures::press(QKeyCombination key)
{
    m_planned.emplace_back([this, key] {
        // As a window manager would, once a dialog has gone.
        if (!QApplication::activePopupWidget() && (captor() || !QApplication::activeWindow()))
            front().activateWindow();
        QWidget* active = QApplication::activeWindow();
        const QPointer window = (active && !captor() ? active : &front())->windowHandle();
        const char letter = QTest::keyToAscii(key.key());
        // keyClick() would go on to use a window that has closed under it.
        for (const bool isPress : {true, false}) {
            if (window)
                QTest::simulateEvent(window, isPress, key.key(), key.keyboardModifiers(),
                                     QString::fromLatin1(&letter, letter ? 1 : 0), false);
        }
    });
}

void Gestures::stroke(QWidget& widget, QPoint from, const QList<QPoint>& way,
                      Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    const auto add = [&](QTest::MouseAction action, QPoint place) {
        m_planned.emplace_back([=, this, pressed = QPointer(widget.window())] {
            // The button must come up even if its window has gone or moved away.
            const bool isThere = pressed && pressed->isWindow() && pressed->isVisible()
                                 && pressed->geometry().contains(place);
            QWidget& window = isThere ? *pressed : front();
            if (action == QTest::MousePress && !captor())
                window.activateWindow();
            const QPoint at = window.mapFromGlobal(place);
            QTest::mouseEvent(action, window.windowHandle(),
                              action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                              {std::clamp(at.x(), 0, window.width() - 1),
                               std::clamp(at.y(), 0, window.height() - 1)});
        });
    };
    QPoint place = widget.mapToGlobal(from);
    add(QTest::MousePress, place);
    for (const QPoint next : way) {
        place = next;
        add(QTest::MouseMove, place);
        if (oneIn(5))
            planOneOf({{1, &Gestures::pressShortcut},
                       {1, &Gestures::pressAnyKey},
                       {1, &Gestures::switchMode}});
    }
    add(QTest::MouseRelease, place);
}

void Gestures::wanderOver(QWidget& widget, int moves)
{
    static constexpr std::array buttons{Qt::LeftButton, Qt::RightButton, Qt::MiddleButton};
    QList<QPoint> way;
    while (way.size() < moves)
        way << widget.mapToGlobal(anyPointIn(widget.rect().adjusted(-30, -30, 30, 30)));
    const QPoint from = anyPointIn(widget.rect());
    const Qt::MouseButton button = oneIn(3) ? anyOf(buttons) : Qt::LeftButton;
    stroke(widget, from, way, button, anyModifiers());
}

QWidget& Gestures::front() const
{
    return captor() ? *captor() : m_app.window();
}

template <typename Widget>
QWidget& Gestures::anyVisible()
{
    QList<Widget*> widgets = front().findChildren<Widget*>();
    widgets.removeIf([](const QWidget* widget) { return widget->visibleRegion().isEmpty(); });
    return widgets.isEmpty() ? front() : *anyOf(widgets);
}

QPoint Gestures::anyPointIn(const QRect& area)
{
    return area.topLeft() + QPoint{below(area.width()), below(area.height())};
}

Qt::KeyboardModifiers Gestures::anyModifiers()
{
    static constexpr std::array modifiers{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier};
    return oneIn(4) ? anyOf(modifiers) : Qt::NoModifier;
}

} // namespace coil::test
