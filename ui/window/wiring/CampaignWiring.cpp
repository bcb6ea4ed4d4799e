#include "ui/campaign/CampaignGuide.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenu>

namespace coil {

void wireCampaign(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    PlayMode& play = desktop.play();
    auto* guide = new CampaignGuide(window.stage(), play, desktop.library(), &desktop);
    QObject::connect(guide, &CampaignGuide::levelRequested, &desktop, &Desktop::open);

    QMenu& menu = window.menu(MainWindow::Menu::Level);
    QAction* first = menu.actions().constFirst();
    menu.insertAction(first, &guide->nextAction());
    menu.insertSeparator(first);
}

} // namespace coil
