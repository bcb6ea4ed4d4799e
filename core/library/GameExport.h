#pragma once

#include "core/library/StoredGame.h"

namespace coil {

enum class ExportFormat : std::uint8_t {
    Csv,
    JsonArray,
    JsonLines, ///< One object a line.
};

/// Every finished game but the imported ones, oldest first, in UTF-8. `mayGoOn` is told the
/// percentage done; if it says no, the database fails.
QByteArray exportGames(Database& database, ExportFormat format,
                       const std::function<bool(int)>& mayGoOn = {});

} // namespace coil
