#include "core/formats/Tr.h"
#include "ui/sound/SoundCues.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenu>

namespace coil {

void wireSound(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    Sounds& sounds = desktop.sounds();
    new SoundCues(window.stage().presenter(), sounds, &window);

    QAction* mute = makeAction(window, "sound.mute", Tr::tr("M&ute"), Qt::CTRL | Qt::Key_M);
    mute->setCheckable(true);
    mute->setChecked(sounds.isMuted());
    QObject::connect(mute, &QAction::toggled, &sounds, &Sounds::setMuted);
    QObject::connect(&sounds, &Sounds::mutedChanged, mute, &QAction::setChecked);
    window.menu(MainWindow::Menu::Game).addSeparator();
    window.menu(MainWindow::Menu::Game).addAction(mute);
}

} // namespace coil
