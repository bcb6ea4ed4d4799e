#pragma once

#include <QCoreApplication>

class QAction;

namespace coil {

class Mode;

/// All that can be done while watching, for the menus and the transport bar to share.
struct WatchActions {
    explicit WatchActions(Mode& mode);

    QAction* play;
    QAction* toStart;
    QAction* previousMeal;
    QAction* stepBack;
    QAction* stepForward;
    QAction* nextMeal;
    QAction* toEnd;
    QAction* slower;
    QAction* faster;
    QAction* takeOver;
    QAction* race;
    QAction* close;

    Q_DECLARE_TR_FUNCTIONS(coil::WatchActions)
};

} // namespace coil
