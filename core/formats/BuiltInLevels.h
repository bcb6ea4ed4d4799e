#pragma once

#include <QDate>
#include <QStringList>

namespace coil {

/// The level that a new player sees first.
inline constexpr const char* firstLevelName = "gates";

/// The names of the five classic levels, in menu order.
QStringList classicLevelNames();

/// What a built-in level of this English title is called: "old-oak" for "Old Oak".
QString builtInNameOf(const QString& title);

/// The resource that holds a built-in level; empty if there is none of that name or title.
QString builtInLevelPath(const QString& name);

/// In English, as files and the library hold it; `levelTitle()` translates it.
std::string dailyLevelName(QDate day);

} // namespace coil
