#pragma once

#include "ui/style/Appearance.h"

namespace coil {

/// How one snake looks. Seats differ by pattern as well as by colour.
struct Skin {
    enum class Pattern : std::uint8_t { Spine, Dots, Bands, Diamonds, Chevrons, Rings, None };

    QColor fill;
    QColor edge;
    QColor marks;
    Pattern pattern = Pattern::None;
    bool hasFace = true;

    static Skin ofSeat(int seat)
    {
        const QColor color = theme().snake(seat);
        const auto pattern = static_cast<Pattern>(seat % static_cast<int>(Pattern::None));
        const QColor marks = pattern == Pattern::Spine ? mixed(color, theme().eye, 0.3)
                                                       : mixed(color, theme().floor, 0.65);
        return {color, theme().isBlocky ? color : mixed(color, theme().pupil, 0.3), marks, pattern};
    }

    static Skin ofGhost()
    {
        return {.fill = theme().ghost, .edge = theme().ghost, .hasFace = false};
    }
};

} // namespace coil
