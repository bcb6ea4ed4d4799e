#pragma once

#include <QString>

class QAction;

namespace coil {

/// A label without its letter for Alt. Chinese gives that in brackets after the words, as in
/// "(&P)", of which Qt itself takes away only the ampersand.
QString withoutMnemonic(QString label);

/// Names an action: in menus with its letter for Alt, and on buttons and in tool tips without.
void nameAction(QAction& action, const QString& label);

} // namespace coil
