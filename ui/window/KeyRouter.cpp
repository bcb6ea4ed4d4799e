#include "ui/window/KeyRouter.h"

#include "ui/window/ModeSwitch.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>

namespace coil {

KeyRouter::KeyRouter(QWidget& stage, const ModeSwitch& modes)
    : m_stage(stage)
    , m_modes(modes)
{
    qApp->installEventFilter(this);
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
    const bool isFocus = type == QEvent::FocusIn || type == QEvent::FocusOut;
    if ((!isKey && !isFocus) || !m_modes.current())
        return false;
    auto* widget = qobject_cast<QWidget*>(watched);
    if (!isInOurWindow(widget))
        return false;
    if (isKey)
        return routeKey(*static_cast<QKeyEvent*>(event));
    followFocus(*widget, *static_cast<QFocusEvent*>(event));
    return false;
}

bool KeyRouter::isInOurWindow(const QWidget* widget) const
{
    const QWidget* window = widget ? widget->window() : nullptr;
    if (qobject_cast<const QDockWidget*>(window))
        window = window->parentWidget();
    return window == m_stage.window();
}

void KeyRouter::followFocus(QWidget& widget, const QFocusEvent& event)
{
    const Qt::FocusReason reason = event.reason();
    const bool isPassing = reason == Qt::ActiveWindowFocusReason || reason == Qt::PopupFocusReason;
    if (event.lostFocus()) {
        if (isPassing)
            m_modes.current()->loseKeyboard();
        return;
    }
    if (&widget != QApplication::focusWidget() || (isPassing && &widget == m_keeper))
        return;
    const bool byKeyboard = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason
                            || reason == Qt::ShortcutFocusReason;
    const bool keeps =
        byKeyboard || qobject_cast<QLineEdit*>(&widget) || qobject_cast<QMenuBar*>(&widget);
    m_keeper = keeps && &widget != m_stage.focusProxy() ? &widget : nullptr;
    if (m_keeper)
        m_modes.current()->loseKeyboard();
}

bool KeyRouter::routeKey(QKeyEvent& event)
{
    if (m_keeper && m_keeper->hasFocus())
        return routeKeyInControl(event);
    Mode& mode = *m_modes.current();
    if (!mode.claimsKey(event))
        return false;
    // Accepting the override stops a shortcut from taking the key; the press itself follows.
    event.accept();
    if (event.type() == QEvent::KeyPress)
        mode.pressKey(event);
    return true;
}

bool KeyRouter::routeKeyInControl(QKeyEvent& event)
{
    if (event.type() == QEvent::ShortcutOverride) {
        // The plain keys that work a control go to it, and not to a mode's shortcut.
        const bool isForControl =
            event.key() == Qt::Key_Space
            || (event.key() >= Qt::Key_Escape && event.key() <= Qt::Key_PageDown);
        if (!isForControl || event.modifiers() & ~Qt::KeypadModifier)
            return false;
        event.accept();
        return true;
    }
    // An editor in a list needs Escape to cancel, and the menu bar to close.
    const bool needsEscape =
        qobject_cast<QMenuBar*>(m_keeper)
        || qobject_cast<QAbstractItemView*>(m_keeper->parentWidget()->parentWidget());
    if (event.key() != Qt::Key_Escape || needsEscape)
        return false;
    m_stage.activateWindow();
    m_stage.setFocus();
    return true;
}

} // namespace coil
