#pragma once

#include "core/autopilot/streets/Walker.h"

namespace coil {

/// Two walks that let a snake eat before its body is sound, where there is one food at a time and
/// it adds one cell. They share their first places and then no cell where food could appear, and
/// each outlasts the need even if every shared place turns out to hold a meal. The one food that
/// is out when the head reaches the fork cannot be on both, so the other is walked without eating.
using Escapes = std::array<std::vector<Cell>, 2>;

constexpr bool allowsEscapes(const Rules& rules)
{
    return rules.food == 1 && rules.foodPeriodMs == 0 && rules.growth == 1 && !rules.hasItems();
}

class EscapeSearch {
public:
    /// For a trail whose last move ate. The trail is left as it was.
    std::optional<Escapes> find(Trail& trail, int need, Budget& budget);

private:
    enum class Fork : std::uint8_t { Both, OnlyAround, OnlyAcross, Neither };

    Fork tryFork(Trail& trail, int need, int delay, Budget& budget);
    bool walk(Trail& trail, const Walker::Task& task, Budget& budget);

    Walker m_walker;
    CellMarks m_taken;
    Escapes m_branches;
};

} // namespace coil
