#pragma once

#include "core/game/Game.h"

#include <QString>

#include <random>

namespace coil::test {

/// Level text in which `/` may stand for a line break: "length: 2/.>../....". It must read.
Level levelOf(const QString& text);
/// It must be playable too.
CoursePtr courseOf(const QString& text);

/// A level with no walls, and a snake heading right from the top left corner.
Level emptyLevel(int width, int height, const Rules& rules = {});

/// A small playable level with walls, portals, one to `mostStarts` starts and assorted rules.
CoursePtr randomCourse(std::mt19937& random, int mostStarts = 1);

/// Takes a step for each group of letters between spaces, a letter a seat; in a game of one
/// snake, for each letter. Stops when the game ends.
void play(Game& game, const QString& moves);

/// Random turns that avoid an immediate crash where they can.
Turns wander(const Board& board, std::mt19937& random);

/// The next move on a cycle through every cell of an empty board of even height, which starts
/// to the right along the top row.
Direction cycleMove(const Board& board);

/// Rows joined by `/`: heads as arrows, bodies as their seat from 1, food as `*`, walls and
/// capital letters as on the map.
QString picture(const Board& board);

} // namespace coil::test
