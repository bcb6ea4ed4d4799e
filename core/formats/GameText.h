#pragma once

#include "core/game/Replay.h"

#include <QString>

namespace coil {

/// How it ended for the first seat, as scripts spell it: `won`, `lost`, `crashed`, `draw` or
/// `stopped`.
QString outcomeKeyword(const GameResult& result);
/// The same for people.
QString outcomeText(const GameResult& result);

/// Such as "Hit a wall".
QString crashText(Crash crash);

/// Such as 1:13.8, or 2:01:13.8 from an hour on.
QString gameTimeText(GameTime time);

/// The level's name as a person sees it.
QString levelTitle(const Level& level);

/// What wins, the border and the speed, such as "Eat 40 · solid wall · 120 ms".
QString rulesSummary(const Rules& rules, int snakes = 1);

} // namespace coil
