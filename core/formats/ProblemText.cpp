#include "core/formats/ProblemText.h"

#include "core/formats/Tr.h"

namespace coil {

QString keyToBlame(Problem::Kind kind)
{
    switch (kind) {
    case Problem::Kind::TooLongForArena:
        return "length";
    case Problem::Kind::BorderPeriodBelowStep:
        return "border-period";
    case Problem::Kind::FoodPeriodBelowStep:
        return "food-period";
    case Problem::Kind::ParityForbidsFill:
    case Problem::Kind::RisingWallsMayForbidFill:
        return "goal";
    default:
        return {};
    }
}

QString describe(const Problem& problem)
{
    switch (problem.kind) {
    case Problem::Kind::NoStart:
        return Tr::tr("the map has no start; place one of ^ v < >");
    case Problem::Kind::TooManyStarts:
        return Tr::tr("the map has more than %1 starts").arg(problem.figure);
    case Problem::Kind::UnpairedPortal:
        return (problem.cells.size() == 1
                    ? Tr::tr("lone portal: %1 needs a partner, as in %1 and %1, or %1 and %2")
                    : Tr::tr("portal %1 must be one pair: %1 and %1, or %1 and %2"))
            .arg(Tile::portal(problem.figure).symbol())
            .arg(Tile::portalExit(problem.figure).symbol());
    case Problem::Kind::EmptyArena:
        return Tr::tr("the arena is empty: the first start reaches no place to circle in");
    case Problem::Kind::FoodOutsideArena:
        return Tr::tr("food lies outside the arena, out of reach or in a dead end");
    case Problem::Kind::StartCannotReachArena:
        return Tr::tr("a start cannot reach the arena");
    case Problem::Kind::TooLongForArena:
        return Tr::tr("“length” is out of range: this arena has room for at most %1")
            .arg(problem.figure);
    case Problem::Kind::BorderPeriodBelowStep:
    case Problem::Kind::FoodPeriodBelowStep:
        return Tr::tr("“%1” is out of range: it must be at least one step, %2 ms")
            .arg(keyToBlame(problem.kind))
            .arg(problem.figure);
    case Problem::Kind::StartFacesWall:
        return Tr::tr("a start faces a wall, so its snake must turn in the very first step");
    case Problem::Kind::FloorOutsideArena:
        return Tr::tr("floor lies outside the arena and never gets food (cells: %1)")
            .arg(problem.figure);
    case Problem::Kind::JoinedOnlyWhileOpen:
        return Tr::tr("part of the arena can be reached only while the wall is open (cells: %1)")
            .arg(problem.figure);
    case Problem::Kind::ParityForbidsFill:
        return Tr::tr("the board cannot be filled: coloured as a chessboard, it has room for a "
                      "snake of only %1 cells; set a number as the goal")
            .arg(problem.figure);
    case Problem::Kind::RisingWallsMayForbidFill:
        return Tr::tr(
            "rising walls can leave a board that cannot be filled; set a number as the goal");
    }
    Q_UNREACHABLE();
}

Error locate(const Problem& problem, const ParsedLevel& source)
{
    const Cell cell = problem.cells.empty() ? 0 : problem.cells.front();
    const Place place = source.keyPlaces.value(keyToBlame(problem.kind), source.cellPlaces[cell]);
    return {describe(problem), place, source.file};
}

} // namespace coil
