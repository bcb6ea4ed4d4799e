#pragma once

#include "core/game/Level.h"

#include <QString>

namespace coil {

/// The canonical text, in UTF-8: keys in a fixed order, none at its default, then the map.
QByteArray levelText(const Level& level);

/// Identifies what is played, whatever it is called: SHA-256, in hexadecimal, of the canonical
/// text without name, author and comments.
QString fingerprintOf(const Level& level);

} // namespace coil
