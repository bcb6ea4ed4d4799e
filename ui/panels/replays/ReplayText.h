#pragma once

#include "core/library/StoredGame.h"

/// The three lines by which the list shows a game.
namespace coil {

/// The player's own title, or else such as "Gates · 400".
QString replayTitle(const StoredGame& game);
/// Such as "Hit a wall · 1:48.0". Under a title of the player's own, the level and score go first.
QString replayResult(const StoredGame& game);
/// Such as "30 Dec · Imported · Ada".
QString replayOrigin(const StoredGame& game);

} // namespace coil
