#pragma once

#include <array>
#include <cstdint>

namespace coil {

enum class Sound : std::uint8_t { Eat, Bonus, Portal, Warning, Crash, Win, Record };

/// In the order of `Sound`. Each is also a file's name in the plugin's CMakeLists.txt.
inline constexpr std::array soundNames{"eat",   "bonus", "portal", "warning",
                                       "crash", "win",   "record"};

} // namespace coil
