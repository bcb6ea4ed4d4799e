#include "ui/style/Controls.h"

#include "core/formats/Tr.h"
#include "ui/style/Actions.h"
#include "ui/style/Icons.h"

#include <QFormLayout>
#include <QToolButton>

namespace coil {

void addNamedRow(QFormLayout& form, const QString& label, QWidget* field)
{
    field->setAccessibleName(withoutMnemonic(label));
    form.addRow(label, field);
}

QToolButton* makeDismissButton(QWidget& bar)
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon("close"));
    button->setAutoRaise(true);
    button->setAccessibleName(Tr::tr("Dismiss"));
    QObject::connect(button, &QToolButton::clicked, &bar, &QWidget::hide);
    return button;
}

} // namespace coil
