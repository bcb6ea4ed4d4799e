#include "ui/editor/files/Origin.h"

#include "core/formats/LevelReader.h"
#include "core/formats/TextFile.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace coil {

Origin Origin::at(const QString& path)
{
    const Result<QByteArray> bytes = readBytes(path, maxLevelFileMiB);
    return {QFileInfo(path).absoluteFilePath(),
            bytes ? QCryptographicHash::hash(*bytes, QCryptographicHash::Sha256) : QByteArray()};
}

bool Origin::hasChangedOnDisk() const
{
    return QFileInfo::exists(path) && at(path).digest != digest;
}

} // namespace coil
