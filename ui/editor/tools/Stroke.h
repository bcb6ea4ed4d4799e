#pragma once

#include "ui/editor/tools/Shapes.h"

namespace coil {

/// One use of a tool, from pressing the button to letting it go.
struct Stroke {
    Points trail;            ///< Every cell passed, in order; some may lie outside the map.
    Qt::Orientations mirror; ///< `Horizontal` repeats the stroke left and right.
    bool erases = false;     ///< Made with the right button.
    bool isSnapped = false;  ///< Lines keep to eight directions, and shapes to squares.
    bool isFilled = false;

    Point from() const { return trail.front(); }
    Point to() const { return trail.back(); }

    /// The flips that give the stroke and its mirror images. The first is none, and the second is
    /// the image opposite it.
    std::vector<Qt::Orientations> images() const
    {
        if (mirror == (Qt::Horizontal | Qt::Vertical))
            return {{}, mirror, Qt::Horizontal, Qt::Vertical};
        return mirror ? std::vector<Qt::Orientations>{{}, mirror} : std::vector{mirror};
    }
};

} // namespace coil
