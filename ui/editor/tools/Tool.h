#pragma once

#include "ui/editor/tools/Stroke.h"

#include <span>

namespace coil {

/// A tool is a function from a map and a stroke to a map. The hover preview, the stroke in
/// progress and the finished edit all come from that one function.
struct Tool {
    enum class Id : std::uint8_t {
        Brush,
        Eraser,
        Line,
        Rectangle,
        Ellipse,
        Fill,
        Select,
        Start,
        Food,
        Portal,
        OneWayPortal,
    };

    Id id;
    const char* name; ///< Of its icon, and of its key in the settings, so it never changes.
    Qt::Key key;
    const char* label; ///< Like `hint`, to be shown through `Tr::tr()`.
    const char* hint;
    void (*draw)(Map&, const Stroke&); ///< Null for the select tool, which draws nothing.

    Map applied(Map map, const Stroke& stroke) const
    {
        draw(map, stroke);
        return map;
    }
};

/// In the order of their ids.
std::span<const Tool> allTools();

inline const Tool& toolOf(Tool::Id id)
{
    return allTools()[static_cast<int>(id)];
}

} // namespace coil
