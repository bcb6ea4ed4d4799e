#include "core/formats/Tr.h"
#include "ui/settings/GeneralPage.h"
#include "ui/settings/KeysPage.h"
#include "ui/settings/TabbedDialog.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenu>

namespace coil {

GeneralPage& showSettings(Desktop& desktop)
{
    auto* general = new GeneralPage(desktop.sounds());
    auto* dialog = new TabbedDialog(
        Tr::tr("Settings"),
        {{Tr::tr("&General"), general}, {Tr::tr("&Keys"), new KeysPage(desktop.keys())}},
        &desktop.window());
    QObject::connect(general, &GeneralPage::languageRequested, &desktop,
                     &Desktop::languageRequested);
    dialog->open();
    return *general;
}

void wireSettings(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    QAction* settings =
        makeAction(window, "settings", Tr::tr("Se&ttings…"), Qt::CTRL | Qt::Key_Comma, "settings");
    settings->setMenuRole(QAction::PreferencesRole);
    QObject::connect(settings, &QAction::triggered, &desktop,
                     [&desktop] { showSettings(desktop); });
    window.menu(MainWindow::Menu::Game).addAction(settings);
}

} // namespace coil
