#include "core/game/Course.h"

#include "core/game/Arena.h"

namespace coil {
namespace {

void checkPeriods(const Rules& rules, std::vector<Problem>& faults)
{
    if (rules.borderPeriodMs < rules.stepMs)
        faults.push_back({Problem::Kind::BorderPeriodBelowStep, {}, rules.stepMs});
    if (rules.foodPeriodMs != 0 && rules.foodPeriodMs < rules.stepMs)
        faults.push_back({Problem::Kind::FoodPeriodBelowStep, {}, rules.stepMs});
}

void checkPortals(const Topology& topology, std::vector<Problem>& faults)
{
    for (int letter = 0; letter < Tile::portalLetters; ++letter) {
        const Portal& portal = topology.portals()[letter];
        if (!portal.isUsed() || portal.isOneWay() || portal.isTwoWay())
            continue;
        std::vector<Cell> cells = portal.entries;
        cells.insert(cells.end(), portal.exits.begin(), portal.exits.end());
        faults.push_back({Problem::Kind::UnpairedPortal, std::move(cells), letter});
    }
}

void checkArena(const Course& course, std::vector<Problem>& faults)
{
    const Topology& topology = course.topology;
    if (topology.arenaSize() == 0) {
        faults.push_back({Problem::Kind::EmptyArena, {topology.starts().front()}});
        return;
    }
    for (const Cell start : topology.starts()) {
        if (!reachesArena(topology, start))
            faults.push_back({Problem::Kind::StartCannotReachArena, {start}});
    }
    std::vector<Cell> strayFood = course.level.map.cellsWhere(&Tile::isFood);
    std::erase_if(strayFood, [&](Cell cell) { return topology.isInArena(cell); });
    if (!strayFood.empty())
        faults.push_back({Problem::Kind::FoodOutsideArena, std::move(strayFood)});
    if (course.level.rules.length >= topology.arenaSize())
        faults.push_back({Problem::Kind::TooLongForArena, {}, topology.arenaSize() - 1});
}

} // namespace

Course::Course(Level source)
    : level(std::move(source))
    , topology(level.map, level.rules.border)
{
}

std::vector<Problem> findFaults(const Course& course)
{
    std::vector<Problem> faults;
    checkPeriods(course.level.rules, faults);
    checkPortals(course.topology, faults);
    const std::vector<Cell>& starts = course.topology.starts();
    if (starts.empty())
        faults.push_back({Problem::Kind::NoStart});
    else if (starts.size() > maxSnakes)
        faults.push_back(
            {Problem::Kind::TooManyStarts, {starts.begin() + maxSnakes, starts.end()}, maxSnakes});
    else
        checkArena(course, faults);
    return faults;
}

} // namespace coil
