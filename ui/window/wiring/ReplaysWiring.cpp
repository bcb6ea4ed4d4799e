#include "core/formats/Tr.h"
#include "ui/panels/replays/ReplayFiles.h"
#include "ui/panels/replays/ReplaysPanel.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QFileInfo>
#include <QMenu>

namespace coil {
namespace {

/// Watching a file keeps nothing unless the player says so. The offer goes when the replay does.
void offerToKeepFiles(WatchMode& watch, NoticeBar& notices, ReplayFiles& files)
{
    const auto offer = std::make_shared<QString>();
    const auto withdraw = [&notices, offer] {
        if (notices.text() == *offer)
            notices.hide();
    };
    QObject::connect(&watch, &Mode::activeChanged, &notices, withdraw);
    QObject::connect(&watch, &WatchMode::opened, &files,
                     [&notices, &files, offer, withdraw](const QString& path) {
                         if (path.isEmpty())
                             return withdraw();
                         *offer = Tr::tr("“%1” plays as recorded.").arg(QFileInfo(path).fileName());
                         notices.showNotice(*offer, Tone::Info);
                         notices.offer(Tr::tr("Add to my replays"),
                                       [&files, path] { files.importFiles({path}); });
                     });
}

} // namespace

void wireReplays(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    NoticeBar& notices = window.stage().notices();
    auto* files = new ReplayFiles(desktop.library(), window, notices, &desktop);
    Dock& dock =
        window.addDock("replays", Tr::tr("Replays"), MainWindow::Slot::Bottom, [&desktop, files] {
            auto* panel = new ReplaysPanel(desktop.library(), *files);
            QObject::connect(panel, &ReplaysPanel::watchRequested, &desktop,
                             [&desktop](GameId id) { watchStoredGame(desktop, id); });
            return panel;
        });
    QObject::connect(files, &ReplayFiles::imported, &dock, &Dock::reveal);

    QAction* import = makeAction(window, "replay.import", Tr::tr("&Import replays…"));
    QObject::connect(import, &QAction::triggered, files, &ReplayFiles::askToImport);
    window.menu(MainWindow::Menu::Game).addAction(import);
    offerToKeepFiles(desktop.watch(), notices, *files);
}

} // namespace coil
