#include "core/formats/Tr.h"
#include "ui/play/PilotControl.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace coil {
namespace {

QMenu& addRateMenu(QMenu& parent, PilotControl& control)
{
    QMenu* menu = parent.addMenu(Tr::tr("Autopilot's &rate"));
    menu->menuAction()->setToolTip(Tr::tr("How fast the autopilot plays"));
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < std::ssize(PilotControl::rates); ++index) {
        QAction* action = menu->addAction(PilotControl::rateName(index), &control,
                                          [&control, index] { control.setRateIndex(index); });
        action->setCheckable(true);
        action->setActionGroup(group);
    }
    menu->addSeparator();
    menu->addActions({&control.fasterAction(), &control.slowerAction()});

    const auto showRate = [menu, group](int index) {
        group->actions().at(index)->setChecked(true);
        menu->menuAction()->setIconText(PilotControl::rateName(index));
    };
    showRate(control.rateIndex());
    QObject::connect(&control, &PilotControl::rateIndexChanged, menu, showRate);
    return *menu;
}

} // namespace

void wirePilot(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    auto* control = new PilotControl(window.stage(), desktop.play(), &desktop);
    QAction& steer = control->steerAction();
    QMenu& gameMenu = window.menu(MainWindow::Menu::Game);
    gameMenu.addSeparator();
    gameMenu.addActions({&steer, &control->hintAction()});
    QMenu& rateMenu = addRateMenu(gameMenu, *control);

    window.toolBar().addAction(&steer);
    window.addMenuButton(rateMenu);
    const auto offerRate = [&rateMenu, &steer] {
        rateMenu.menuAction()->setVisible(steer.isVisible() && steer.isChecked());
    };
    offerRate();
    QObject::connect(&steer, &QAction::changed, &rateMenu, offerRate);
}

} // namespace coil
