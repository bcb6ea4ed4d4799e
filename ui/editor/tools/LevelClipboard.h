#pragma once

#include "core/formats/Result.h"
#include "core/game/Level.h"

#include <optional>

namespace coil {

/// As the text of a level file, to be pasted anywhere.
void copyLevel(const Level& level);
Result<Level> levelOnClipboard();

/// As rows of symbols, marked as a part of a map.
void copyTiles(const Map& tiles);
std::optional<Map> tilesOnClipboard();

} // namespace coil
