#include "ui/play/watch/WatchActions.h"

#include "ui/play/Mode.h"

namespace coil {

WatchActions::WatchActions(Mode& mode)
    : play(mode.addAction("watch.play", tr("&Play"), Qt::Key_Space, "play"))
    , toStart(mode.addAction("watch.toStart", tr("Go to the &start"), Qt::Key_Home, "to-start"))
    , previousMeal(mode.addAction("watch.previousFood", tr("Pre&vious food"), Qt::Key_PageUp))
    , stepBack(mode.addAction("watch.stepBack", tr("Step &back"), Qt::Key_Left, "step-back"))
    , stepForward(
          mode.addAction("watch.stepForward", tr("Step &forward"), Qt::Key_Right, "step-forward"))
    , nextMeal(mode.addAction("watch.nextFood", tr("&Next food"), Qt::Key_PageDown))
    , toEnd(mode.addAction("watch.toEnd", tr("Go to the &end"), Qt::Key_End, "to-end"))
    , slower(mode.addAction("watch.slower", tr("S&lower"), Qt::Key_Minus))
    , faster(mode.addAction("watch.faster", tr("F&aster"), Qt::Key_Plus))
    , takeOver(mode.addAction("watch.takeOver", tr("&Take over from here"), Qt::Key_T, "take-over"))
    , race(mode.addAction("watch.race", tr("&Race"), Qt::Key_G, "ghost"))
    , close(mode.addAction("watch.close", tr("&Close replay"), Qt::Key_Escape, "close"))
{
    for (QAction* held : {previousMeal, stepBack, stepForward, nextMeal})
        held->setAutoRepeat(true);
    takeOver->setToolTip(tr("Go on from this moment, as unranked practice"));
    race->setToolTip(tr("Play the same seed against this run’s ghost"));
}

} // namespace coil
