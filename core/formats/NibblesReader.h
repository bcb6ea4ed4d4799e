#pragma once

#include "core/formats/LevelReader.h"

namespace coil {

/// GNOME Nibbles levels are told by their extension, `.gnl`.
bool isNibblesFile(const QString& path);

/// Reads a GNOME Nibbles level as the Coil level that plays most like it.
Result<ParsedLevel> parseNibblesLevel(const QString& text);

} // namespace coil
