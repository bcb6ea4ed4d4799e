#include "core/design/Warnings.h"

#include "core/design/Distances.h"

namespace coil {
namespace {

void warnOfCells(Problem::Kind kind, std::vector<Cell> cells, std::vector<Problem>& warnings)
{
    if (const int count = static_cast<int>(cells.size()); count > 0)
        warnings.push_back({kind, std::move(cells), count});
}

void checkHeadings(const Course& course, std::vector<Problem>& warnings)
{
    std::vector<Cell> facingWalls = course.topology.starts();
    std::erase_if(facingWalls, [&](Cell start) {
        return course.topology
            .move(start, course.level.map[start].heading(), course.level.rules.isBorderOpenAt(0))
            .isPossible();
    });
    warnOfCells(Problem::Kind::StartFacesWall, std::move(facingWalls), warnings);
}

void checkFloor(const Course& course, std::vector<Problem>& warnings)
{
    std::vector<Cell> outside = course.level.map.cellsWhere(&Tile::isFloor);
    std::erase_if(outside, [&](Cell cell) { return course.topology.isInArena(cell); });
    warnOfCells(Problem::Kind::FloorOutsideArena, std::move(outside), warnings);
}

void checkTimedJoins(const Topology& topology, std::vector<Problem>& warnings)
{
    const std::vector<int> distances = distancesFrom(topology, topology.starts().front(), false);
    std::vector<Cell> cutOff;
    for (Cell cell = 0; cell < topology.cellCount(); ++cell) {
        if (topology.isInArena(cell) && distances[cell] == unreached)
            cutOff.push_back(cell);
    }
    warnOfCells(Problem::Kind::JoinedOnlyWhileOpen, std::move(cutOff), warnings);
}

/// Where every move changes colour, as on a chessboard, so does a snake along its length: it can
/// hold at most one more cell of one colour than of the other.
void checkParity(const Course& course, std::vector<Problem>& warnings)
{
    const Topology& topology = course.topology;
    Cell origin = 0;
    while (!topology.isInArena(origin))
        ++origin;
    const std::vector<int> distances = distancesFrom(topology, origin, true);
    // A snake that grows on after its last meal can gain its last cells in a dead end.
    const bool mayEndOutside = course.level.rules.growth > 1;
    std::array<int, 2> cellsOfColour{};
    for (Cell cell = 0; cell < topology.cellCount(); ++cell) {
        if (distances[cell] == unreached)
            continue;
        const int colour = distances[cell] % 2;
        for (const Direction heading : allDirections) {
            const Move move = topology.move(cell, heading);
            if (move.isPossible() && move.target != cell && distances[move.target] % 2 == colour)
                return;
        }
        if (mayEndOutside || topology.isInArena(cell))
            ++cellsOfColour[colour];
    }
    const int longest = 2 * std::min(cellsOfColour[0], cellsOfColour[1]) + 1;
    if (longest < topology.arenaSize())
        warnings.push_back({Problem::Kind::ParityForbidsFill, {}, longest});
}

} // namespace

std::vector<Problem> findWarnings(const Course& course)
{
    std::vector<Problem> warnings;
    checkHeadings(course, warnings);
    if (course.topology.arenaSize() == 0)
        return warnings;
    checkFloor(course, warnings);
    if (course.level.rules.border == Border::Timed)
        checkTimedJoins(course.topology, warnings);
    if (course.level.rules.goal == Rules::fillGoal)
        checkParity(course, warnings);
    if (course.level.rules.goal == Rules::fillGoal && course.level.rules.risingWalls > 0)
        warnings.push_back({Problem::Kind::RisingWallsMayForbidFill});
    return warnings;
}

} // namespace coil
