#pragma once

#include "core/game/Level.h"
#include "core/game/Problem.h"
#include "core/game/Topology.h"

#include <memory>

namespace coil {

/// A level with its geometry worked out. It never changes, so games and threads share one.
struct Course {
    explicit Course(Level source);

    Level level;
    Topology topology;
};

using CoursePtr = std::shared_ptr<const Course>;

inline CoursePtr makeCourse(Level level)
{
    return std::make_shared<const Course>(std::move(level));
}

/// Whatever stops the course from being played. A game needs this to be empty.
std::vector<Problem> findFaults(const Course& course);

} // namespace coil
