#include "core/formats/BuiltInLevels.h"

#include <QDirIterator>

namespace coil {

QStringList classicLevelNames()
{
    return {"gates", "pocket", "grid", "feast", "classic"};
}

QString builtInLevelPath(const QString& name)
{
    QDirIterator levels(":/levels", QDir::Files, QDirIterator::Subdirectories);
    while (levels.hasNext()) {
        const QFileInfo level = levels.nextFileInfo();
        if (level.completeBaseName().compare(name, Qt::CaseInsensitive) == 0)
            return level.filePath();
    }
    return {};
}

} // namespace coil
