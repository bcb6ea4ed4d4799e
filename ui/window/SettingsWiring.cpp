#include "core/formats/Tr.h"
#include "ui/settings/About.h"
#include "ui/settings/GeneralPage.h"
#include "ui/settings/HelpPages.h"
#include "ui/settings/KeysPage.h"
#include "ui/settings/TabbedDialog.h"
#include "ui/sound/SoundCues.h"
#include "ui/window/Desktop.h"
#include "ui/window/Wiring.h"

#include <QApplication>
#include <QMenu>

namespace coil {
namespace {

using Menu = MainWindow::Menu;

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

void addHelpMenu(Desktop& desktop)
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

    QMenu& menu = window.menu(Menu::Help);
    menu.addAction(help);
    menu.addSeparator();
    menu.addActions({about, aboutQt});
}

void addFullScreen(MainWindow& window)
{
    QAction* action = makeAction(window, "view.fullScreen", Tr::tr("F&ull screen"), Qt::Key_F11);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &window, [&window] {
        window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
    });
    QMenu& menu = window.menu(Menu::View);
    // The window manager can change it too.
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [&window, action] { action->setChecked(window.isFullScreen()); });
    menu.addSeparator();
    menu.addAction(action);
}

void addSound(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    Sounds& sounds = desktop.sounds();
    new SoundCues(window.stage().presenter(), sounds, &window);

    QAction* mute = makeAction(window, "sound.mute", Tr::tr("M&ute"), Qt::CTRL | Qt::Key_M);
    mute->setCheckable(true);
    mute->setChecked(sounds.isMuted());
    QObject::connect(mute, &QAction::toggled, &sounds, &Sounds::setMuted);
    QObject::connect(&sounds, &Sounds::mutedChanged, mute, &QAction::setChecked);
    window.menu(Menu::Game).addSeparator();
    window.menu(Menu::Game).addAction(mute);
}

} // namespace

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
    addSound(desktop);
    QAction* settings =
        makeAction(window, "settings", Tr::tr("Se&ttings…"), Qt::CTRL | Qt::Key_Comma, "settings");
    settings->setMenuRole(QAction::PreferencesRole);
    QObject::connect(settings, &QAction::triggered, &desktop,
                     [&desktop] { showSettings(desktop); });
    window.menu(Menu::Game).addAction(settings);
    addFullScreen(window);
    addHelpMenu(desktop);
}

} // namespace coil
