#pragma once

#include "core/autopilot/streets/Layout.h"
#include "core/autopilot/streets/Streets.h"

namespace coil {

/// Lays streets over a course, if this layout lets one cycle cover its arena. It does on every
/// empty rectangle, and among walls that keep to the blocks.
std::optional<Streets> pave(const Course& course, const Layout& layout);

} // namespace coil
