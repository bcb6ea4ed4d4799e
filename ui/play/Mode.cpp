#include "ui/play/Mode.h"

#include "ui/play/Stage.h"
#include "ui/style/Icons.h"
#include "ui/style/Mnemonics.h"

namespace coil {

Mode::Mode(Stage& stage, QObject* parent)
    : QObject(parent)
    , m_stage(stage)
{
}

void Mode::setActive(bool isActive)
{
    if (std::exchange(m_isActive, isActive) == isActive)
        return;
    if (isActive)
        enter();
    else
        leave();
    emit activeChanged(isActive);
}

QAction* Mode::addAction(const QString& id, const QString& text, const QKeySequence& shortcut,
                         const QString& iconName)
{
    QAction* action = makeAction(m_stage, id, text, shortcut, iconName);
    // What the settings go by, since modes may share a key.
    action->setProperty("mode", metaObject()->className());
    action->setVisible(m_isActive);
    connect(this, &Mode::activeChanged, action, &QAction::setVisible);
    return action;
}

QAction* makeAction(QWidget& widget, const QString& id, const QString& text,
                    const QKeySequence& shortcut, const QString& iconName)
{
    QAction* action = widget.addAction(text, shortcut);
    nameAction(*action, text);
    action->setObjectName(id);
    action->setAutoRepeat(false);
    if (!iconName.isEmpty())
        action->setIcon(themedIcon(iconName));
    return action;
}

QString keyNameOf(const QAction& action)
{
    return action.shortcut().toString(QKeySequence::NativeText);
}

} // namespace coil
