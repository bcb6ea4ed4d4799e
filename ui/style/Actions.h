#pragma once

#include <QAction>

namespace coil {

/// A label without its letter for Alt. Chinese gives that in brackets after the words, as in
/// "(&P)", of which Qt itself takes away only the ampersand.
QString withoutMnemonic(QString label);

/// Names an action: in menus with its letter for Alt, and on buttons and in tool tips without.
void nameAction(QAction& action, const QString& label);

/// An action whose shortcut works all over `widget`'s window, which also owns it. The id names
/// it in the settings.
QAction* makeAction(QWidget& widget, const QString& id, const QString& text,
                    const QKeySequence& shortcut = {}, const QString& iconName = {});

/// An action's key as a hint names it, such as "Space". With no key, the action's own name.
QString keyNameOf(const QAction& action);

} // namespace coil
