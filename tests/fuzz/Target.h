#pragma once

#include "core/game/Course.h"

#include <QByteArrayList>

namespace coil::fuzz {

/// One reader under test.
struct Target {
    /// Inputs to start from, made from one of the project's levels.
    QByteArrayList (*seedsFrom)(const CoursePtr& course);
    /// Reads any bytes, and aborts if a promise about what was read is broken.
    void (*tryInput)(const QByteArray& bytes);
};

Target levelTarget();
Target nibblesTarget();
Target replayTarget();

} // namespace coil::fuzz
