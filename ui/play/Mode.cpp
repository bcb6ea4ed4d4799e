#include "ui/play/Mode.h"

#include "ui/play/Stage.h"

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
    claimAction(*action);
    action->setVisible(m_isActive);
    connect(this, &Mode::activeChanged, action, &QAction::setVisible);
    return action;
}

void Mode::claimAction(QAction& action) const
{
    action.setProperty("mode", metaObject()->className());
}

} // namespace coil
