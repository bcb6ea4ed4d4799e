#include "core/formats/Tr.h"
#include "ui/editor/EditorDoor.h"
#include "ui/editor/dock/EditorPanel.h"
#include "ui/editor/files/RecentFiles.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QDir>
#include <QMenu>
#include <QToolBar>

namespace coil {
namespace {

void addRecentMenu(Desktop& desktop, QMenu& parent)
{
    QMenu* menu = parent.addMenu(Tr::tr("Edit a &recent level"));
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, &desktop] {
        menu->clear();
        for (const QString& path : recentLevelFiles())
            menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &desktop,
                            [&desktop, path] { desktop.edit().files().open(path); });
        menu->setEnabled(!menu->isEmpty());
    });
}

void addGroups(QMenu& menu, std::initializer_list<QList<QAction*>> groups)
{
    for (const QList<QAction*>& group : groups) {
        menu.addSeparator();
        menu.addActions(group);
    }
}

void addEditorMenus(Desktop& desktop, EditorDoor& door, QAction* browse)
{
    MainWindow& window = desktop.window();
    const EditActions& actions = desktop.edit().actions();
    const QList ways{&door.editAction(), &door.returnAction()};

    QMenu& levelMenu = window.menu(MainWindow::Menu::Level);
    levelMenu.insertAction(levelMenu.actions().constFirst(), browse);
    addGroups(levelMenu, {{&door.newAction()}});
    addRecentMenu(desktop, levelMenu);
    addGroups(levelMenu, {actions.saving, actions.wholeMap, {actions.tryIt, actions.prove}});

    QMenu& editMenu = window.menu(MainWindow::Menu::Edit);
    addGroups(editMenu, {ways, actions.history, actions.clipboard, actions.wholeLevelClipboard,
                         actions.transforms});
    QMenu* tools = editMenu.addMenu(Tr::tr("T&ools"));
    addGroups(*tools, {actions.tools, actions.mirrors, {actions.filled}});
    tools->menuAction()->setVisible(false);
    QObject::connect(&desktop.edit(), &Mode::activeChanged, tools->menuAction(),
                     &QAction::setVisible);
    addGroups(editMenu, {{actions.close}});

    QMenu& viewMenu = window.menu(MainWindow::Menu::View);
    viewMenu.addActions(actions.zooming);
    viewMenu.addSeparator();

    window.toolBar().addActions(QList{actions.tryIt, actions.saving.first()} + actions.history
                                + QList{browse, actions.close} + ways);
}

QWidget* makeEditorPanel(Desktop& desktop, EditorDoor& door)
{
    auto* panel = new EditorPanel(desktop.edit(),
                                  {&door.editAction(), &door.returnAction(), &door.newAction()});
    QObject::connect(
        panel, &EditorPanel::watchRequested, &desktop,
        [&desktop](const Replay& proof) { desktop.watch().watch(proof, WatchMode::Kind::Trial); });
    return panel;
}

} // namespace

void wireEditor(Desktop& desktop, QAction& browse)
{
    MainWindow& window = desktop.window();
    EditMode& edit = desktop.edit();
    window.modes().add(edit);
    auto* door = new EditorDoor(window.stage(), edit, desktop.play(), Desktop::lastLevel, &desktop);
    QObject::connect(door, &EditorDoor::playRequested, &desktop,
                     [&desktop](const QString& path) { playLevelFile(desktop, path); });

    addEditorMenus(desktop, *door, &browse);

    Dock& dock = window.addDock("editor", Tr::tr("Level editor"), MainWindow::Slot::Bottom,
                                [&desktop, door] { return makeEditorPanel(desktop, *door); });
    QObject::connect(&edit, &Mode::activeChanged, &dock, [&window, &dock](bool isEditing) {
        window.setSoleDock(isEditing ? &dock : nullptr);
    });
    QObject::connect(&edit, &EditMode::proofRequested, &dock, &Dock::reveal);

    // Once the window is up, and the first game on its stage.
    QMetaObject::invokeMethod(&edit.files(), &LevelFiles::recover, Qt::QueuedConnection);
}

} // namespace coil
