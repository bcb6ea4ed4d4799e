#include "core/formats/Result.h"

#include <QDir>

namespace coil {

QString Error::toString() const
{
    QStringList where;
    if (!file.isEmpty())
        where << QDir::toNativeSeparators(file);
    if (place.line > 0)
        where << QString::number(place.line) << QString::number(std::max(place.column, 1));
    return where.isEmpty() ? cause : where.join(':') + ": " + cause;
}

} // namespace coil
