#include "core/formats/Tr.h"
#include "ui/panels/WallTimerPanel.h"
#include "ui/style/Icons.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace coil {
namespace {

void addSpeedMenu(MainWindow& window, PlayMode& play)
{
    QMenu* menu =
        window.menu(MainWindow::Menu::Game).addMenu(themedIcon("speed"), Tr::tr("&Speed"));
    auto* group = new QActionGroup(menu);
    for (const GameChoices::Speed& speed : GameChoices::speeds()) {
        QAction* action = menu->addAction(
            speed.stepMs ? Tr::tr("%1 (%2 ms a step)").arg(speed.name).arg(*speed.stepMs)
                         : speed.name);
        action->setCheckable(true);
        action->setActionGroup(group);
        QObject::connect(action, &QAction::toggled, menu, [menu, speed](bool isChosen) {
            if (isChosen)
                menu->menuAction()->setIconText(speed.stepMs ? speed.name : Tr::tr("Speed"));
        });
        action->setChecked(speed.stepMs == play.choices().stepMs());
        QObject::connect(action, &QAction::triggered, &play,
                         [&play, speed] { play.choices().setStepMs(speed.stepMs); });
    }
    menu->menuAction()->setToolTip(Tr::tr("The speed of the next game"));
    window.addMenuButton(*menu);
    QObject::connect(&play, &Mode::activeChanged, menu->menuAction(), &QAction::setVisible);
    QObject::connect(&play, &PlayMode::setupChanged, menu,
                     [menu, &play] { menu->setEnabled(play.setup().takesChoices); });
}

} // namespace

void wirePlay(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    PlayMode& play = desktop.play();
    const QList actions{&play.restartAction(), &play.pauseAction()};
    window.menu(MainWindow::Menu::Game).addActions(actions);
    window.toolBar().addActions(actions);
    // So that the buttons after it stay put as it changes from Play to Pause.
    QWidget* pauseButton = window.toolBar().widgetForAction(&play.pauseAction());
    pauseButton->setMinimumWidth(pauseButton->sizeHint().width());
    addSpeedMenu(window, play);
    window.addDock("wallTimer", Tr::tr("Wall timer"), MainWindow::Slot::Top, [&window, &play] {
        return new WallTimerPanel(window.stage().presenter(), play);
    });
}

} // namespace coil
