#pragma once

#include <QtGlobal>

class QAction;

/// Each gives one feature its actions, docks and connections.
namespace coil {

class Desktop;
class GeneralPage;

void wirePlay(Desktop& desktop);
/// Gives the action that opens the level browser.
QAction& wireLevels(Desktop& desktop);
void wirePilot(Desktop& desktop);
/// Before the scores and the race, which add their news to its announcement of a medal.
void wireCampaign(Desktop& desktop);
void wireScores(Desktop& desktop);
void wireWatch(Desktop& desktop);
/// After watching, whose races against a challenge it would otherwise resume with no ghost.
void wireDaily(Desktop& desktop);
void wireReplays(Desktop& desktop);
void wireStatistics(Desktop& desktop);
/// After watching, whose practice games it would otherwise resume as matches.
void wireVersus(Desktop& desktop);
/// Puts `browse` among its own ways to a level.
void wireEditor(Desktop& desktop, QAction& browse);
/// After every dock, because it lists them.
void wireView(Desktop& desktop);
void wireSound(Desktop& desktop);
void wireSettings(Desktop& desktop);
void wireHelp(Desktop& desktop);
/// Last, because it lists the actions.
void wireKeys(Desktop& desktop);

/// Even while the editor has the stage, to which `Desktop::open()` would give the level.
void playLevelFile(Desktop& desktop, const QString& path);
/// Opens the settings, and gives their first page.
GeneralPage& showSettings(Desktop& desktop);

/// Sets up the next round of a match that was left between rounds. False if there is none.
bool resumeMatch(Desktop& desktop);

/// Shows a game of the library on the stage, once it has been read.
void watchStoredGame(Desktop& desktop, qint64 id);

} // namespace coil
