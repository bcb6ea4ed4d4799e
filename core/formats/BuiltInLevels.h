#pragma once

#include <QStringList>

namespace coil {

/// The level that a new player sees first.
inline constexpr const char* firstLevelName = "gates";

/// The names of the five classic levels, in menu order.
QStringList classicLevelNames();

/// The resource that holds a built-in level; empty if there is none of that name.
QString builtInLevelPath(const QString& name);

} // namespace coil
