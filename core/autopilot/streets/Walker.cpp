#include "core/autopilot/streets/Walker.h"

namespace coil {

bool Walker::find(Trail& trail, const Task& task, Budget& budget)
{
    const int start = trail.steps();
    const int end = task.need + task.delay;
    m_walk.clear();
    m_latestVisit.clear(trail.streets().cellCount());
    m_exitsTried.assign(1, 0);
    int unchanged = 0; // How much of `m_walk` the trail still begins with.
    const auto keepIfLongest = [&] {
        if (trail.steps() - start > std::ssize(m_walk)) {
            const std::span<const Cell> moves = trail.movesSince(start + unchanged);
            m_walk.resize(unchanged);
            m_walk.insert(m_walk.end(), moves.begin(), moves.end());
            unchanged = trail.steps() - start;
        }
    };

    while (trail.steps() < end && !m_exitsTried.empty() && !budget.isSpent()) {
        const int tried = m_exitsTried.back()++;
        if (tried == 2) {
            keepIfLongest();
            m_exitsTried.pop_back();
            trail.rewind(std::max(start, trail.steps() - 1));
            unchanged = std::min(unchanged, trail.steps() - start);
            continue;
        }
        const Exit exit = tried == 0 ? task.preferred : otherThan(task.preferred);
        if (!isOpen(trail, exit, task.need, task.delay)
            || (trail.steps() == start && task.first.value_or(exit) != exit))
            continue;
        const Cell to = trail.streets()[trail.head()].exits[exit];
        // A cell that led nowhere is worth another look only later on, when more has come free.
        if (m_latestVisit[to] > trail.steps() || (task.avoided && (*task.avoided)[to] != 0))
            continue;
        budget.spend();
        trail.advance(to);
        m_latestVisit.set(to, trail.steps());
        m_exitsTried.push_back(0);
    }
    keepIfLongest();
    const bool outlasts = trail.steps() >= end;
    trail.rewind(start);
    return outlasts;
}

} // namespace coil
