#pragma once

#include "core/game/Snake.h"

namespace coil {

/// A snake as a stretch of the path that it has travelled. A place on the path is counted in
/// cells, whole at their centres, so a glide through a corner, the border or a portal is only a
/// number that grows.
class SnakeTrail {
public:
    using Index = std::int64_t;

    /// Shows the snake at rest.
    void reset(const Snake& snake);
    /// Whether the snake's body still joins up with what the trail knows.
    bool canAdvanceTo(const Snake& snake) const;
    /// Begins the glide of the snake's latest step. Call it once a step, or less often.
    void advanceTo(const Snake& snake);

    /// The oldest cell that is still drawn, which may lie behind the tail.
    Index first() const { return m_first; }
    Index head() const { return m_first + std::ssize(m_segments) - 1; }
    const Segment& operator[](Index index) const { return m_segments[index - m_first]; }

    /// The centre of the head, and the tip of the tail, at a fraction of the step.
    double headAt(double fraction) const { return m_head.at(fraction); }
    double tipAt(double fraction) const { return m_tip.at(fraction); }

private:
    struct Glide {
        double from = 0;
        double to = 0;

        double at(double fraction) const { return from + (to - from) * fraction; }
    };

    std::deque<Segment> m_segments; ///< Oldest first.
    Index m_first = 0;
    Index m_tail = 0;
    Glide m_head;
    Glide m_tip;
};

} // namespace coil
