#pragma once

#include "core/formats/Tr.h"
#include "core/game/Rules.h"

#include <QLocale>

#include <algorithm>

namespace coil {

inline QString percentText(double share)
{
    const double percent = 100 * share;
    // Neither a rare win nor a rare loss is rounded away.
    const bool isNearAnEnd = (percent > 0 && percent < 1) || (percent > 99 && percent < 100);
    return Tr::tr("%1%").arg(isNearAnEnd
                                 ? QLocale().toString(std::clamp(percent, 0.1, 99.9), 'f', 1)
                                 : QLocale().toString(percent, 'f', 0));
}

/// Such as "40 s", "12 min" or "3.5 h".
inline QString durationText(GameTime time)
{
    const qint64 seconds = time / 1000;
    if (seconds < 60)
        return Tr::tr("%L1 s").arg(seconds);
    if (seconds < 3600)
        return Tr::tr("%L1 min").arg(seconds / 60);
    const double hours = double(seconds) / 3600;
    return Tr::tr("%L1 h").arg(hours, 0, 'f', hours < 100 ? 1 : 0);
}

} // namespace coil
