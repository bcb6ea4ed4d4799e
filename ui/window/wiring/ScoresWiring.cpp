#include "core/formats/Tr.h"
#include "ui/panels/scores/PlayerName.h"
#include "ui/panels/scores/RecordChase.h"
#include "ui/panels/scores/ScoresPanel.h"
#include "ui/play/watch/export/ExportActions.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QGuiApplication>

namespace coil {
namespace {

/// Tells why games cannot be stored, and offers a file elsewhere.
void wireTroubles(Desktop& desktop)
{
    PlayMode& play = desktop.play();
    const auto lastEnded = std::make_shared<Replay>();
    const auto remember = [lastEnded](const Replay& replay) { *lastEnded = replay; };
    QObject::connect(&play.recorder(), &Recorder::finished, &desktop, remember);
    QObject::connect(&play, &PlayMode::abandoned, &desktop, remember);

    // A player may well have pressed R before reading the message.
    const auto latestGame = [&play, lastEnded]() -> const Replay& {
        return play.recorder().replay().turns.empty() ? *lastEnded : play.recorder().replay();
    };
    const auto exportLatest = [&desktop, latestGame] {
        desktop.play().model().pause();
        desktop.findChild<ExportActions*>()->exportReplay(latestGame());
    };
    NoticeBar& notices = desktop.window().stage().notices();
    QObject::connect(&desktop.library(), &GameLibrary::troubled, &notices,
                     [&notices, latestGame, exportLatest](const QString& message) {
                         notices.showNotice(message, Tone::Warning);
                         if (!latestGame().turns.empty())
                             notices.offer(Tr::tr("Export the game…"), exportLatest);
                     });
}

} // namespace

void wireScores(Desktop& desktop)
{
    Stage& stage = desktop.window().stage();
    GameLibrary& library = desktop.library();
    auto* name = new PlayerName(desktop.play(), library, desktop.saver().keeper(), &desktop);
    auto* chase = new RecordChase(desktop.play(), stage, library, &desktop);
    QObject::connect(name, &PlayerName::changed, chase, &RecordChase::askForBests);
    QObject::connect(chase, &RecordChase::recordSet, &desktop,
                     [&desktop] { desktop.sounds().play(Sound::Record); });
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &library,
                     &GameLibrary::lookForChanges);
    wireTroubles(desktop);

    const auto makePanel = [&desktop, &stage, name, chase] {
        auto* panel = new ScoresPanel(desktop.library(), desktop.saver().keeper(), *chase, *name);
        QObject::connect(panel, &ScoresPanel::nameEntered, &stage, qOverload<>(&QWidget::setFocus));
        QObject::connect(panel, &ScoresPanel::watchRequested, &desktop,
                         [&desktop](GameId id) { watchStoredGame(desktop, id); });
        return panel;
    };
    desktop.window().addDock("scores", Tr::tr("High scores"), MainWindow::Slot::Middle, makePanel);
}

} // namespace coil
