#include "core/formats/Tr.h"
#include "ui/settings/About.h"
#include "ui/settings/HelpPages.h"
#include "ui/settings/TabbedDialog.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QApplication>
#include <QMenu>

namespace coil {
namespace {

void showHelp(Desktop& desktop)
{
    auto* dialog = desktop.window().findChild<TabbedDialog*>("help");
    if (!dialog) {
        dialog = new TabbedDialog(
            Tr::tr("Help"),
            {{Tr::tr("&Rules"), new RulesHelp}, {Tr::tr("&Keys"), new KeysHelp(desktop.keys())}},
            &desktop.window());
        dialog->setObjectName("help");
    }
    dialog->show();
    dialog->activateWindow();
}

} // namespace

void wireHelp(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    QAction* help = makeAction(window, "help.rules", Tr::tr("&Rules and keys"), Qt::Key_F1, "help");
    QAction* about = makeAction(window, "help.about", Tr::tr("&About Coil"));
    QAction* aboutQt = makeAction(window, "help.aboutQt", Tr::tr("About &Qt"));
    about->setMenuRole(QAction::AboutRole);
    aboutQt->setMenuRole(QAction::AboutQtRole);
    QObject::connect(help, &QAction::triggered, &desktop, [&desktop] { showHelp(desktop); });
    QObject::connect(about, &QAction::triggered, &window, [&window] { showAbout(window); });
    QObject::connect(aboutQt, &QAction::triggered, &QApplication::aboutQt);

    QMenu& menu = window.menu(MainWindow::Menu::Help);
    menu.addAction(help);
    menu.addSeparator();
    menu.addActions({about, aboutQt});
}

} // namespace coil
