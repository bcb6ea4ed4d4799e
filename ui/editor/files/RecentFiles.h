#pragma once

#include <QStringList>

namespace coil {

/// The levels last opened or saved that still exist, newest first.
QStringList recentLevelFiles();
void noteRecentLevelFile(const QString& path);

} // namespace coil
