#pragma once

#include <chrono>

namespace coil {

/// Monotonic time. Tests supply their own.
class Clock {
public:
    virtual ~Clock() = default;

    virtual double nowMs() const
    {
        const auto now = std::chrono::steady_clock::now().time_since_epoch();
        return std::chrono::duration<double, std::milli>(now).count();
    }
};

} // namespace coil
