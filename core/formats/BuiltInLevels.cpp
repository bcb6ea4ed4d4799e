#include "core/formats/BuiltInLevels.h"

#include <QDirIterator>

namespace coil {

QStringList classicLevelNames()
{
    return {"gates", "pocket", "grid", "feast", "classic"};
}

QString builtInNameOf(const QString& title)
{
    return title.toLower().replace(' ', '-');
}

QString builtInLevelPath(const QString& name)
{
    const QString wanted = builtInNameOf(name);
    QDirIterator levels(":/levels", QDir::Files, QDirIterator::Subdirectories);
    while (levels.hasNext()) {
        const QFileInfo level = levels.nextFileInfo();
        if (level.completeBaseName() == wanted)
            return level.filePath();
    }
    return {};
}

std::string dailyLevelName(QDate day)
{
    return "Daily challenge " + day.toString(Qt::ISODate).toStdString();
}

} // namespace coil
