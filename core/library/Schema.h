#pragma once

#include "core/library/Database.h"

namespace coil {

inline constexpr int schemaVersion = 1;

/// Whether the database has Coil's tables. One from a newer version or another program fails.
bool hasSchema(Database& database);

/// Within a write transaction, in an empty database.
void createSchema(Database& database);

} // namespace coil
