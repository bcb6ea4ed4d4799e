#include "core/formats/TextFile.h"

#include "core/formats/Tr.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace coil {

Result<QByteArray> readBytes(const QString& path, int limitMiB)
{
    if (QFileInfo(path).isDir())
        return Error{Tr::tr("this is a folder, not a file"), {}, path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("cannot be opened: %1").arg(file.errorString()), {}, path};
    return readBytes(file, limitMiB);
}

Result<QByteArray> readBytes(QFile& openFile, int limitMiB)
{
    const QString path = openFile.fileName();
    // In pieces, because a pipe does not know its size and one large read would allocate it all.
    constexpr qint64 pieceSize = 64 << 10;
    const qint64 limit = qint64{limitMiB} << 20;
    QByteArray bytes;
    for (QByteArray piece; !(piece = openFile.read(pieceSize)).isEmpty();) {
        bytes += piece;
        if (std::max<qint64>(openFile.size(), bytes.size()) > limit)
            return Error{Tr::tr("the file is over the limit of %1 MiB").arg(limitMiB), {}, path};
    }
    if (openFile.error() != QFile::NoError)
        return Error{Tr::tr("cannot be read: %1").arg(openFile.errorString()), {}, path};
    return bytes;
}

Result<QString> decodeText(const Result<QByteArray>& bytes)
{
    if (!bytes)
        return bytes.error();
    QStringDecoder decoder(QStringConverter::encodingForData(*bytes).value_or(QStringDecoder::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(*bytes);
    const qsizetype bad =
        text.indexOf(decoder.hasError() ? QChar(QChar::ReplacementCharacter) : QChar());
    if (bad < 0)
        return text;
    const QStringView before = QStringView(text).left(bad);
    return Error{Tr::tr("these bytes are not Unicode text; save the file as UTF-8"),
                 {int(before.count('\n')) + 1, int(bad - before.lastIndexOf('\n'))}};
}

} // namespace coil
