#pragma once

#include <QtGlobal>

/// Each gives one feature its actions, docks and connections.
namespace coil {

class Desktop;

void wirePlay(Desktop& desktop);
void wireWatch(Desktop& desktop);
void wireEditor(Desktop& desktop);
/// Last, because it lists the docks.
void wireView(Desktop& desktop);

/// Shows a game of the library on the stage, once it has been read.
void watchStoredGame(Desktop& desktop, qint64 id);

} // namespace coil
