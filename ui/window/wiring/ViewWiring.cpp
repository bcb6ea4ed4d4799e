#include "core/formats/Tr.h"
#include "ui/board/TerrainLayer.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenu>
#include <QSettings>

namespace coil {
namespace {

/// An option of the View menu, off at first and remembered under its id.
void addViewOption(MainWindow& window, const QString& id, const QString& text,
                   const QKeySequence& shortcut, const std::function<void(bool)>& apply)
{
    QAction* action = makeAction(window, "view." + id, text, shortcut);
    action->setCheckable(true);
    window.menu(MainWindow::Menu::View).addAction(action);
    QObject::connect(action, &QAction::toggled, &window, apply);
    action->setChecked(QSettings().value("view/" + id).toString() == "true");
    QObject::connect(action, &QAction::toggled, &window,
                     [id](bool isOn) { QSettings().setValue("view/" + id, isOn); });
}

void addFullScreen(MainWindow& window)
{
    QAction* action = makeAction(window, "view.fullScreen", Tr::tr("F&ull screen"), Qt::Key_F11);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &window, [&window] {
        window.setWindowState(window.windowState() ^ Qt::WindowFullScreen);
    });
    QMenu& menu = window.menu(MainWindow::Menu::View);
    // The window manager can change it too.
    QObject::connect(&menu, &QMenu::aboutToShow, action,
                     [&window, action] { action->setChecked(window.isFullScreen()); });
    menu.addSeparator();
    menu.addAction(action);
}

} // namespace

void wireView(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    Stage& stage = window.stage();
    addViewOption(window, "grid", Tr::tr("&Grid lines"), Qt::CTRL | Qt::Key_G,
                  [&stage](bool isOn) { stage.scene().terrain().setShowsGrid(isOn); });
    addViewOption(window, "numbers", Tr::tr("Cell &numbers"), {},
                  [&stage](bool isOn) { stage.scene().terrain().setShowsNumbers(isOn); });
    addViewOption(window, "wholeBoard", Tr::tr("Always show the &whole board"), {},
                  [&stage](bool isOn) { stage.view().setMayFollowHead(!isOn); });

    QMenu& menu = window.menu(MainWindow::Menu::View);
    menu.addSeparator();
    for (const Dock* dock : window.docks())
        menu.addAction(dock->toggleViewAction());
    QAction* reset = makeAction(window, "view.resetLayout", Tr::tr("&Reset layout"));
    QObject::connect(reset, &QAction::triggered, &window, &MainWindow::resetLayout);
    menu.addAction(reset);
    addFullScreen(window);
}

} // namespace coil
