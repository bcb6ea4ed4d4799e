#include "core/formats/BuiltInLevels.h"
#include "core/formats/GameText.h"
#include "core/formats/LevelFile.h"
#include "core/formats/Tr.h"
#include "ui/panels/levels/LevelBrowser.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QFileDialog>
#include <QMenu>

namespace coil {
namespace {

LevelBrowser& browserOf(Desktop& desktop)
{
    if (auto* browser = desktop.window().findChild<LevelBrowser*>())
        return *browser;
    auto* browser = new LevelBrowser(desktop.library(), &desktop.window());
    LevelFiles& files = desktop.edit().files();
    QObject::connect(browser, &LevelBrowser::playRequested, &desktop,
                     [&desktop](const QString& path) { playLevelFile(desktop, path); });
    QObject::connect(browser, &LevelBrowser::editRequested, &files, &LevelFiles::open);
    QObject::connect(browser, &LevelBrowser::newLevelRequested, &files, &LevelFiles::create);
    return *browser;
}

void addLevelActions(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    QMenu& menu = window.menu(MainWindow::Menu::Level);
    int number = 0;
    for (const QString& name : classicLevelNames()) {
        const QString path = builtInLevelPath(name);
        QAction* action =
            makeAction(window, "level." + name, levelTitle(loadLevel(path)->level),
                       QKeyCombination(Qt::ControlModifier, Qt::Key(Qt::Key_1 + number++)));
        QObject::connect(action, &QAction::triggered, &desktop,
                         [&desktop, path] { desktop.open(path); });
        menu.addAction(action);
    }
    menu.addSeparator();

    QAction* open = makeAction(window, "level.open", Tr::tr("&Open…"), QKeySequence::Open, "open");
    menu.addAction(open);
    QObject::connect(open, &QAction::triggered, &desktop, [&desktop] {
        const QString path = QFileDialog::getOpenFileName(
            &desktop.window(), Tr::tr("Open", "the title of a file dialog"), {},
            Tr::tr("Levels and replays (*.coil *.gnl *.coilreplay);;All files (*)"));
        if (!path.isEmpty())
            desktop.open(path);
    });
}

} // namespace

void playLevelFile(Desktop& desktop, const QString& path)
{
    desktop.play().activate();
    desktop.open(path);
}

QAction& wireLevels(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    addLevelActions(desktop);
    QAction* browse =
        makeAction(window, "level.browse", Tr::tr("&Levels…"), Qt::CTRL | Qt::Key_L, "levels");
    browse->setIconText(Tr::tr("Levels"));
    QObject::connect(browse, &QAction::triggered, &desktop,
                     [&desktop] { browserOf(desktop).open(); });
    return *browse;
}

} // namespace coil
