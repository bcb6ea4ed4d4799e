#include "ui/style/Mnemonics.h"

#include <QAction>
#include <QRegularExpression>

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

} // namespace coil
