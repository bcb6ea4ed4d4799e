#pragma once

#include <cstdint>

namespace coil {

using Seed = std::uint64_t;
/// The largest whole number that JSON carries exactly.
inline constexpr Seed maxSeed = (Seed{1} << 53) - 1;

} // namespace coil
