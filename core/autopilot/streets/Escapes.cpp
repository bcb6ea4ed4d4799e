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

    for (int attempt = 0; attempt < weights::forkAttempts && leadsOut[Around] && leadsOut[Across];
         ++attempt) {
        const Exit exit = bothExits[attempt % 2];
        const Exit preferred = (attempt < 2) == (weights::order > 0) ? exit : otherThan(exit);
        leadsOut[exit] = walk(trail, {need, delay, preferred, exit}, budget);
        if (!leadsOut[exit]) {
            const Exit other = otherThan(exit);
            if (attempt == 0 && weights::giveUp)
                leadsOut[other] = walk(trail, {need, delay, other, other}, budget);
            break;
        }
        m_branches[0] = m_walker.walk();

        // Food can appear only in cells that are free by the time of the last shared meal.
        m_taken.clear(trail.streets().cellCount());
        for (const Cell place : m_branches[0]) {
            if (trail.stampOf(place) <= trail.steps() || place == trail.streets().twins.host)
                m_taken.set(place, 1);
        }
        if (walk(trail, {need, delay, otherThan(preferred), otherThan(exit), &m_taken}, budget)) {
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
    const int steps = task.need + task.delay - trail.steps();
    const int share = std::min(budget.left(), weights::walkNodes * steps + 30);
    Budget walkBudget(share);
    const bool found = m_walker.find(trail, task, walkBudget);
    budget.spend(share - walkBudget.left());
    return found;
}

} // namespace coil
