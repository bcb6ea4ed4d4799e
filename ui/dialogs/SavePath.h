#pragma once

#include "core/game/Replay.h"

#include <QString>

class QWidget;

namespace coil {

/// A file's name, without a suffix, that any system accepts: the title if there is one, or else
/// such as "Gates 400".
QString fileNameFor(const Replay& replay, const QString& title = {});

/// A path in the folder at which there is no file yet.
QString unusedPath(const QString& folder, const QString& name, const QString& suffix);

/// Both start in the folder of the last export. Empty if cancelled.
QString askSavePath(QWidget& parent, const QString& name, const QString& suffix,
                    const QString& filter);
QString askExportFolder(QWidget& parent);

QString replayFileFilter();
/// Tells where an export went.
QString exportedText(const QString& path);

} // namespace coil
