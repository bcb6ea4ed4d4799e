#include "core/design/Generator.h"

#include "core/design/Chambers.h"

namespace coil {
namespace {

bool isClear(const Map& map, Point topLeft, Point bottomRight)
{
    for (int y = topLeft.y; y <= bottomRight.y; ++y) {
        for (int x = topLeft.x; x <= bottomRight.x; ++x) {
            if (!map.contains({x, y}) || map[Point{x, y}].isWall())
                return false;
        }
    }
    return true;
}

Map scatterBlocks(int width, int height, int cellsPerTry, Dice& dice)
{
    constexpr Point gap{2, 2};
    Map map(width, height);
    for (int tries = map.cellCount() / cellsPerTry; tries > 0; --tries) {
        // Braces, unlike a call's arguments, are evaluated from left to right everywhere.
        const Point first{dice.between(0, width - 1), dice.between(0, height - 1)};
        const Point last = first + Point{dice.between(0, 3), dice.between(0, 2)};
        if (!isClear(map, first - gap, last + gap))
            continue;
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                map.set(Point{x, y}, Tile::wall());
        }
    }
    return map;
}

Map buildWalls(const Recipe& recipe, Dice& dice)
{
    const int density = static_cast<int>(recipe.density);
    if (recipe.style == Recipe::Style::Blocks) {
        constexpr std::array cellsPerTry{45, 14, 2};
        return scatterBlocks(recipe.width, recipe.height, cellsPerTry[density], dice);
    }
    const ChamberPlan maze{.side = 4 - density, .loopPercent = 5};
    const ChamberPlan rooms{
        .side = 9 - 2 * density, .jitter = 1, .loopPercent = 70, .doorPercent = 85};
    return buildChambers(recipe.width, recipe.height,
                         recipe.style == Recipe::Style::Maze ? maze : rooms, dice);
}

int freeRun(const Map& map, Point from, Direction heading, int most)
{
    int run = 0;
    for (Point point = from + offsetOf(heading);
         run < most && map.contains(point) && !map[point].isWall();
         point = point + offsetOf(heading))
        ++run;
    return run;
}

/// With room ahead to react in and room behind for the body, as near the middle as that allows.
void placeStart(Map& map)
{
    std::array<int, 3> bestMerit{};
    Point best;
    Direction bestHeading = Direction::Right;
    for (const Cell cell : map.cellsWhere(&Tile::isFloor)) {
        const Point point = map.pointOf(cell);
        const int offCentre =
            std::abs(2 * point.x - map.width()) + std::abs(2 * point.y - map.height());
        for (const Direction heading : {Direction::Right, Direction::Down}) {
            const int ahead = freeRun(map, point, heading, 8);
            const int behind = freeRun(map, point, opposite(heading), 2);
            const std::array merit{ahead > 0 ? 1 + behind : 0, ahead, -offCentre};
            if (merit > bestMerit) {
                bestMerit = merit;
                best = point;
                bestHeading = heading;
            }
        }
    }
    map.set(best, Tile::start(bestHeading));
}

} // namespace

Level generateLevel(const Recipe& recipe)
{
    Dice dice(recipe.seed);
    Level level{.map = buildWalls(recipe, dice)};
    placeStart(level.map);
    level.rules.goal = std::clamp(level.map.cellCount() / 30, 1, 100);
    return level;
}

} // namespace coil
