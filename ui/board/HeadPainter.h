#pragma once

#include "ui/board/Skin.h"

class QPainter;

namespace coil {

struct HeadPose {
    double angle = 0;  ///< Where it points, in degrees clockwise from the right.
    double gaze = 0;   ///< Where the eyes look.
    double tongue = 0; ///< How far it is out, from 0 to 1.
    bool isDead = false;
};

/// How far from its centre a head can paint, in cells.
inline constexpr double headReach = 0.95;

/// Paints in cell units around the head's centre.
void paintHead(QPainter& painter, const Skin& skin, const HeadPose& pose);

} // namespace coil
