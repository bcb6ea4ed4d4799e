#pragma once

#include "core/formats/Result.h"

#include <optional>

namespace coil {

/// Replaces a file's contents all at once. After an error, even a full disk, the old file is as
/// it was.
[[nodiscard]] std::optional<Error> writeSafely(const QString& path, const QByteArray& bytes);

/// The text without what some system would refuse in a file's name. It may be empty.
QString portableFileName(QString text);

} // namespace coil
