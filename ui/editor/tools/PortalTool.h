#pragma once

#include "ui/editor/tools/Stroke.h"

namespace coil {

enum class PortalKind : std::uint8_t { TwoWay, OneWay };

/// A drag places a pair, or moves the end that it starts on. A click places one end, or the one
/// that a lone portal lacks; with a mirror on, a two-way portal is paired with its own image.
/// Letters are chosen here, and no portal is placed on another.
void placePortals(Map& map, const Stroke& stroke, PortalKind kind);

} // namespace coil
