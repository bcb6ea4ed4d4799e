#include "ui/editor/files/RecentFiles.h"

#include <QFileInfo>
#include <QSettings>

namespace coil {
namespace {

constexpr const char* recentFilesKey = "editor/recentFiles";
constexpr int mostRecentFiles = 8;

} // namespace

QStringList recentLevelFiles()
{
    QStringList paths = QSettings().value(recentFilesKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecentLevelFile(const QString& path)
{
    QStringList paths = recentLevelFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

} // namespace coil
