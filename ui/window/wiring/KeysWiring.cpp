#include "core/formats/Tr.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenuBar>

namespace coil {
namespace {

template <typename ModeClass>
QString modeName()
{
    return ModeClass::staticMetaObject.className();
}

/// Those of one mode, or with no mode those that always work.
void addNamedActions(Desktop& desktop, const QString& group, const QString& mode)
{
    for (QAction* action : desktop.window().findChildren<QAction*>()) {
        const bool isNamed = !action->objectName().isEmpty() && !action->text().isEmpty();
        if (isNamed && !action->menu() && action->property("mode").toString() == mode)
            desktop.keys().addAction(*action, group, mode);
    }
}

void addEditorCursorKeys(KeyMap& keys, const QString& group)
{
    const QString mode = modeName<EditMode>();
    keys.addFixed(group, Tr::tr("Move the cursor"), mode,
                  {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right});
    keys.addFixed(group, Tr::tr("Draw at the cursor"), mode, {Qt::Key_Space, Qt::Key_Return});
    keys.addFixed(group, Tr::tr("Cancel"), mode, {Qt::Key_Escape});
}

void addWindowKeys(Desktop& desktop, const QString& group)
{
    QList<QKeyCombination> menuKeys;
    for (const QAction* menu : desktop.window().menuBar()->actions()) {
        if (const QKeySequence key = QKeySequence::mnemonic(menu->text()); !key.isEmpty())
            menuKeys << key[0];
    }
    desktop.keys().addFixed(group, Tr::tr("Open a menu"), {}, menuKeys);
    desktop.keys().addFixed(group, Tr::tr("Go to another control"), {},
                            {Qt::Key_Tab, Qt::SHIFT | Qt::Key_Tab});
}

} // namespace

void wireKeys(Desktop& desktop)
{
    KeyMap& keys = desktop.keys();
    PlayMode& play = desktop.play();
    const QString editing = Tr::tr("Editing a level");
    const QString everywhere = Tr::tr("Everywhere");
    addNamedActions(desktop, Tr::tr("Playing"), modeName<PlayMode>());
    keys.addSteering(play.keys(), modeName<PlayMode>());
    addNamedActions(desktop, Tr::tr("Watching a replay"), modeName<WatchMode>());
    addNamedActions(desktop, editing, modeName<EditMode>());
    addEditorCursorKeys(keys, editing);
    addNamedActions(desktop, everywhere, {});
    addWindowKeys(desktop, everywhere);
    keys.restore();

    // The line under the board and the name tags tell the keys.
    QObject::connect(&keys, &KeyMap::changed, &desktop, [&window = desktop.window()] {
        window.modes().current()->announceState();
        if (GamePresenter& presenter = window.stage().presenter(); presenter.model())
            presenter.askForPlayers();
    });
}

} // namespace coil
