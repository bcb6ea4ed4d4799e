#include "core/formats/Tr.h"
#include "ui/panels/scores/PlayerName.h"
#include "ui/panels/scores/RecordChase.h"
#include "ui/panels/scores/ScoresPanel.h"
#include "ui/panels/statistics/StatisticsPanel.h"
#include "ui/window/Desktop.h"
#include "ui/window/Wiring.h"

#include <QGuiApplication>

namespace coil {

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
    QObject::connect(&library, &GameLibrary::troubled, &desktop, [&stage](const QString& message) {
        stage.notices().showNotice(message, Tone::Warning);
    });

    const auto makePanel = [&desktop, &stage, name, chase] {
        auto* panel = new ScoresPanel(desktop.library(), desktop.saver().keeper(), *chase, *name);
        QObject::connect(panel, &ScoresPanel::nameEntered, &stage, qOverload<>(&QWidget::setFocus));
        QObject::connect(panel, &ScoresPanel::watchRequested, &desktop,
                         [&desktop](GameId id) { watchStoredGame(desktop, id); });
        return panel;
    };
    desktop.window().addDock("scores", Tr::tr("High scores"), MainWindow::Slot::Middle, makePanel);
}

void wireStatistics(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    window.addDock("statistics", Tr::tr("Statistics"), MainWindow::Slot::Bottom, [&] {
        auto* panel = new StatisticsPanel(desktop.library());
        QObject::connect(panel, &StatisticsPanel::noticed, &window.stage().notices(),
                         &NoticeBar::showNotice);
        return panel;
    });
}

} // namespace coil
