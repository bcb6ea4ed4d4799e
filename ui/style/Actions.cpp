#include "ui/style/Actions.h"

#include "core/formats/Tr.h"
#include "ui/style/Icons.h"

#include <QRegularExpression>
#include <QWidget>

namespace coil {

QString withoutMnemonic(QString label)
{
    static const QRegularExpression mnemonic(R"(\(&\w\)|&)");
    label.remove(mnemonic);
    return label;
}

void nameAction(QAction& action, const QString& label)
{
    const QString plain = withoutMnemonic(label);
    action.setText(label);
    action.setIconText(plain);
    action.setToolTip(plain);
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
    return action.shortcut().isEmpty() ? Tr::tr("“%1”").arg(action.iconText())
                                       : action.shortcut().toString(QKeySequence::NativeText);
}

} // namespace coil
