#include "core/formats/Tr.h"
#include "ui/panels/statistics/StatisticsPanel.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

namespace coil {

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
