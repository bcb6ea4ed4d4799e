#include "core/autopilot/streets/Escapes.h"

#include "core/autopilot/streets/Weights.h"

namespace coil {

std::optional<Escapes> EscapeSearch::find(Trail& trail, int need, Budget& budget)
{
    const int meal = trail.steps();
    std::optional<Escapes> escapes;
    for (int shared = 0; shared <= weights::longestSharedEscape; ++shared) {
        const Fork fork = tryFork(trail, need, shared + 1, budget);
        if (fork == Fork::Both) {
            const std::span<const Cell> stem = trail.movesSince(meal);
            for (std::vector<Cell>& branch : m_branches)
                branch.insert(branch.begin(), stem.begin(), stem.end());
            escapes = m_branches;
        }
        if (fork == Fork::Both || fork == Fork::Neither)
            break;
        trail.advance(
            trail.streets()[trail.head()].exits[fork == Fork::OnlyAround ? Around : Across]);
    }
    trail.rewind(meal);
    return escapes;
}

EscapeSearch::Fork EscapeSearch::tryFork(Trail& trail, int need, int delay, Budget& budget)
{
    std::array<bool, 2> leadsOut{};
    for (const Exit exit : bothExits)
        leadsOut[exit] = Walker::isOpen(trail, exit, need, delay);

    // Whichever walk is found first may take cells that the other needs, so each gets to be first.
    // A walk that keeps to one kind of exit stays on one side of the room.
    for (const Exit exit : bothExits) {
        if (!leadsOut[Around] || !leadsOut[Across])
            break;
        const Exit other = otherThan(exit);
        leadsOut[exit] = walk(trail, {need, delay, exit, exit}, budget);
        if (!leadsOut[exit]) {
            leadsOut[other] = other == Around || walk(trail, {need, delay, other, other}, budget);
            break;
        }
        m_branches[0] = m_walker.walk();

        // Food can appear only in cells that are free by the time of the last shared meal.
        m_taken.clear(trail.streets().cellCount());
        for (const Cell place : m_branches[0]) {
            if (trail.stampOf(place) <= trail.steps() || place == trail.streets().twins.host)
                m_taken.set(place, 1);
        }
        if (walk(trail, {need, delay, other, other, &m_taken}, budget)) {
            m_branches[1] = m_walker.walk();
            return Fork::Both;
        }
    }
    if (leadsOut[Around])
        return Fork::OnlyAround;
    return leadsOut[Across] ? Fork::OnlyAcross : Fork::Neither;
}

bool EscapeSearch::walk(Trail& trail, const Walker::Task& task, Budget& budget)
{
    constexpr int nodesPerStep = 3;
    constexpr int leastNodes = 30;
    const int steps = task.need + task.delay - trail.steps();
    const int share = std::min(budget.left(), nodesPerStep * steps + leastNodes);
    Budget walkBudget(share);
    const bool found = m_walker.find(trail, task, walkBudget);
    budget.spend(share - walkBudget.left());
    return found;
}

} // namespace coil
