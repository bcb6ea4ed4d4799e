#include "core/formats/Tr.h"
#include "ui/versus/MatchDirector.h"
#include "ui/versus/VersusDialog.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenu>
#include <QToolBar>

namespace coil {

void wireVersus(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    auto* director = new MatchDirector(window.stage(), desktop.play(), &desktop);
    desktop.saver().addResumer(
        [director](const PlayedReplay& soFar) { return director->resume(soFar); });

    QAction* versus =
        desktop.play().addAction("play.versus", Tr::tr("&Versus…"), Qt::CTRL | Qt::Key_U, "versus");
    versus->setIconText(Tr::tr("Versus"));
    versus->setToolTip(Tr::tr("A match against friends or the computer"));
    window.menu(MainWindow::Menu::Game).insertAction(&desktop.play().pauseAction(), versus);
    window.toolBar().addAction(versus);
    QObject::connect(versus, &QAction::triggered, director, [&desktop, director] {
        auto* dialog = new VersusDialog(desktop.play(), Desktop::lastLevel(), &desktop.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, director,
                         [dialog, director] { director->start(dialog->match()); });
        dialog->open();
    });
}

bool resumeMatch(Desktop& desktop)
{
    std::optional<Match> match = Match::unfinished();
    if (!match)
        return false;
    desktop.findChild<MatchDirector*>()->start(std::move(*match));
    return true;
}

} // namespace coil
