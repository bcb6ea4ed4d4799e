#pragma once

#include "core/formats/Result.h"

class QFile;

namespace coil {

/// A whole file, or a quick refusal if it is larger than the limit.
Result<QByteArray> readBytes(const QString& path, int limitMiB);
Result<QByteArray> readBytes(QFile& openFile, int limitMiB);

/// UTF-8, or the UTF-16 or UTF-32 that a byte-order mark announces. An error is passed on.
Result<QString> decodeText(const Result<QByteArray>& bytes);

} // namespace coil
