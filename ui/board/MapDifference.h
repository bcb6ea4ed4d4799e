#pragma once

#include "core/game/Map.h"

#include <QRect>

namespace coil {

/// The smallest rectangle around the cells in which two maps of one size differ.
QRect differenceOf(const Map& a, const Map& b);

} // namespace coil
