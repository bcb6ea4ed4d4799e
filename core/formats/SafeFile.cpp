#include "core/formats/SafeFile.h"

#include "core/formats/Tr.h"

#include <QRegularExpression>
#include <QSaveFile>

namespace coil {

std::optional<Error> writeSafely(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // commit() alone reports success on a full disk and leaves the file cut short (QTBUG-132332).
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
        && file.commit())
        return std::nullopt;
    return Error{Tr::tr("cannot be written: %1").arg(file.errorString()), {}, path};
}

QString portableFileName(QString text)
{
    constexpr int longestName = 50;
    static const QRegularExpression unportable(R"([^\p{L}\p{M}\p{N}()_-]+)");
    return text.replace(unportable, " ").left(longestName).trimmed();
}

} // namespace coil
