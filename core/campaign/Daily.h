#pragma once

#include "core/game/Level.h"
#include "core/game/Seed.h"

#include <QDate>

namespace coil {

/// A day's game. It depends on nothing but the date, so it is the same on every machine.
struct Daily {
    Level level;
    Seed seed = 0;

    static Daily of(QDate day);
};

/// The challenge changes at midnight UTC, for everyone at once.
QDate dailyDate(const QDateTime& now);

} // namespace coil
