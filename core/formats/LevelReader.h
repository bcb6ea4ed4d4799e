#pragma once

#include "core/formats/Result.h"
#include "core/game/Level.h"

#include <QHash>
#include <QStringList>

namespace coil {

inline constexpr int levelFormatVersion = 1;
inline constexpr int maxLevelFileMiB = 4;
inline constexpr int maxLevelNameLength = 200;

/// A level with where its parts stood in the text, so that a later check can point at them.
struct ParsedLevel {
    Level level;
    QString file;
    QHash<QString, Place> keyPlaces;
    std::vector<Place> cellPlaces;
    QStringList warnings; ///< What the file held that Coil plays differently.
};

/// Reads a level, playable or not. Anything ambiguous is refused.
Result<ParsedLevel> parseLevel(const QString& text);

} // namespace coil
