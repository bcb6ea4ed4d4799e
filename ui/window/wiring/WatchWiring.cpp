#include "core/formats/Tr.h"
#include "core/library/GameStore.h"
#include "ui/play/watch/Race.h"
#include "ui/play/watch/TakeOver.h"
#include "ui/play/watch/export/ExportActions.h"
#include "ui/style/Actions.h"
#include "ui/style/Icons.h"
#include "ui/versus/MatchPlan.h"
#include "ui/window/Desktop.h"
#include "ui/window/wiring/Wiring.h"

#include <QMenu>
#include <QToolBar>

namespace coil {
namespace {

/// Closing a replay goes back to the mode that it took the stage from.
void wireWayBack(ModeSwitch& modes, WatchMode& watch)
{
    const auto before = std::make_shared<Mode*>();
    QObject::connect(&modes, &ModeSwitch::currentChanged, &watch, [&modes, &watch, before] {
        if (!watch.isActive())
            *before = modes.current();
    });
    QObject::connect(watch.actions().close, &QAction::triggered, &watch,
                     [before] { (*before)->activate(); });
}

GameSetup practiceWithRivals(PlayedReplay moment)
{
    GameSetup practice = practiceFrom(std::move(moment));
    practice.makeRival = rivalsLike(practice.seats);
    return practice;
}

void wireGamesFromReplays(Desktop& desktop)
{
    const ReplayPlayer& player = desktop.watch().player();
    const WatchActions& actions = desktop.watch().actions();
    const auto play = [&desktop](GameSetup setup) {
        setup.isKept = !desktop.watch().isTrial();
        desktop.play().play(std::move(setup));
    };
    auto* race = new Race(desktop.window().stage(), desktop.play(), &desktop);
    desktop.saver().addResumer(std::bind_front(&Race::resume, race));
    QObject::connect(actions.race, &QAction::triggered, &desktop,
                     [play, &player] { play(Race::against(player.timeline())); });
    QObject::connect(actions.takeOver, &QAction::triggered, &desktop, [play, &player] {
        play(practiceWithRivals(player.timeline()->cutAt(player.position())));
    });
    // Nobody has help in a match, so this is practice, and must not count as a round.
    desktop.saver().addResumer([&desktop](const PlayedReplay& played) {
        const Replay& soFar = played.replay;
        if (soFar.seats.size() == 1 || soFar.seats.front().kind != Seat::Kind::Assisted)
            return false;
        desktop.play().resume(played, practiceWithRivals(played));
        return true;
    });
}

void narratePractice(PlayMode& play, Caption& caption)
{
    const GameModel& model = play.model();
    if (play.setup().opening && !model.isUnderWay() && !model.board().isOver())
        caption = {Tr::tr("Unranked practice"),
                   Tr::tr("%1 to go on · %2 to try again")
                       .arg(keyNameOf(play.pauseAction()), keyNameOf(play.restartAction())),
                   Tone::Info};
}

QAction* addWatchThisGame(Desktop& desktop)
{
    PlayMode& play = desktop.play();
    QAction* action =
        play.addAction("replay.watchGame", Tr::tr("&Watch this game"), Qt::Key_V, "replay");
    QObject::connect(action, &QAction::triggered, &desktop, [&desktop, &play] {
        play.model().pause();
        desktop.watch().watch(play.recorder().replay(), play.setup().isKept
                                                            ? WatchMode::Kind::Ordinary
                                                            : WatchMode::Kind::Trial);
    });
    return action;
}

QMenu& addWatchingMenu(QMenu& parent, WatchMode& watch, const QString& title,
                       const QList<QAction*>& actions)
{
    QMenu* menu = parent.addMenu(title);
    menu->addActions(actions);
    menu->menuAction()->setVisible(false);
    QObject::connect(&watch, &Mode::activeChanged, menu->menuAction(), &QAction::setVisible);
    return *menu;
}

} // namespace

void wireWatch(Desktop& desktop)
{
    MainWindow& window = desktop.window();
    WatchMode& watch = desktop.watch();
    const WatchActions& actions = watch.actions();
    window.modes().add(watch);
    wireWayBack(window.modes(), watch);
    wireGamesFromReplays(desktop);
    desktop.play().addNarrator(std::bind_front(narratePractice, std::ref(desktop.play())));

    auto* exports = new ExportActions(window.stage(), desktop.play(), watch, &desktop);
    const QList forGameInHand{addWatchThisGame(desktop), &exports->gameAction()};
    QObject::connect(&desktop.play().model(), &GameModel::stateChanged, &desktop,
                     [forGameInHand](GameModel::State state) {
                         for (QAction* action : forGameInHand)
                             action->setEnabled(state != GameModel::State::Ready);
                     });

    QMenu& menu = window.menu(MainWindow::Menu::Game);
    menu.addSeparator();
    menu.addActions(forGameInHand);
    menu.addAction(actions.play);
    addWatchingMenu(menu, watch, Tr::tr("&Move in the replay"),
                    {actions.toStart, actions.previousMeal, actions.stepBack, actions.stepForward,
                     actions.nextMeal, actions.toEnd});
    menu.addActions({actions.slower, actions.faster, actions.takeOver, actions.race});
    QMenu& exportMenu = addWatchingMenu(menu, watch, Tr::tr("&Export"), exports->watchActions());
    nameAction(*exportMenu.menuAction(), exportMenu.title());
    exportMenu.setIcon(themedIcon("export"));
    menu.addAction(actions.close);
    window.toolBar().addActions({actions.close, actions.takeOver, actions.race});
    window.addMenuButton(exportMenu);
}

void watchStoredGame(Desktop& desktop, qint64 id)
{
    desktop.library().ask(
        &desktop, [id](Database& database) { return loadGame(database, id); },
        [&desktop](const Result<Replay>& replay) {
            if (replay)
                desktop.watch().watch(*replay);
            else
                desktop.window().stage().notices().showNotice(replay.error().toString());
        });
}

} // namespace coil
