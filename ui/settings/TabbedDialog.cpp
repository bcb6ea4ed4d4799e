#include "ui/settings/TabbedDialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTabBar>
#include <QTabWidget>

namespace coil {

TabbedDialog::TabbedDialog(const QString& title, const QList<Page>& pages, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->tabBar()->setAccessibleName(title);
    tabs->tabBar()->setExpanding(false);
    for (const Page& page : pages)
        tabs->addTab(page.widget, page.title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
    resize(680, 520);
}

} // namespace coil
