#include "core/campaign/Daily.h"

#include "core/design/Dice.h"
#include "core/design/Generator.h"
#include "core/formats/BuiltInLevels.h"

namespace coil {
namespace {

struct Weekday {
    Recipe::Style style;
    Recipe::Density density;
    int portals = 0;
    Rules rules;
};

using enum Recipe::Style;
using enum Recipe::Density;

/// From Monday, the easiest.
constexpr auto weekdays = std::to_array<Weekday>({
    {Blocks, Medium, 0, {.border = Border::Open, .stepMs = 150, .growth = 2}},
    {Rooms, Sparse, 0, {.border = Border::Timed, .borderPeriodMs = 7000, .stepMs = 145}},
    {Maze, Sparse, 2, {.stepMs = 145}},
    {Blocks, Medium, 1, {.stepMs = 135, .growth = 2, .poisonFood = 6}},
    {Rooms, Sparse, 2, {.stepMs = 135, .growth = 3, .shrinkEvery = 3, .shrinkBy = 5}},
    {Blocks, Sparse, 0, {.border = Border::Open, .stepMs = 125, .growth = 2, .risingWalls = 2}},
    {Blocks,
     Dense,
     2,
     {.border = Border::Timed,
      .borderPeriodMs = 6000,
      .stepMs = 125,
      .growth = 2,
      .poisonFood = 4,
      .risingWalls = 1}},
});

/// With floor all round, a portal blocks no way and never leads into a wall.
bool suitsPortal(const Map& map, Point point, Point start)
{
    const auto isFloor = [&](Point near) { return map.contains(near) && map[near].isFloor(); };
    for (const Direction side : allDirections) {
        const Point beside = point + offsetOf(side);
        if (!isFloor(beside) || !isFloor(beside + offsetOf(side))
            || !isFloor(beside + offsetOf(turnedClockwise(side))))
            return false;
    }
    return isFloor(point) && point.x != start.x && point.y != start.y;
}

/// Each pair joins the left third of the map to the right third.
void addPortals(Map& map, int pairs, Dice& dice)
{
    const Point start = map.pointOf(map.cellsWhere(&Tile::isStart).front());
    for (int letter = 0; letter < pairs; ++letter) {
        std::array<std::vector<Point>, 3> thirds;
        for (const Cell cell : map.cellsWhere(&Tile::isFloor)) {
            if (const Point point = map.pointOf(cell); suitsPortal(map, point, start))
                thirds[3 * point.x / map.width()].push_back(point);
        }
        if (thirds.front().empty() || thirds.back().empty())
            return;
        for (const std::vector<Point>* places : {&thirds.front(), &thirds.back()})
            map.set((*places)[dice.between(0, static_cast<int>(places->size()) - 1)],
                    Tile::portal(letter));
    }
}

} // namespace

Daily Daily::of(QDate day)
{
    // As 20270131, so that a person can type it wherever a seed is asked for.
    const Seed seed = day.toString("yyyyMMdd").toULongLong();
    const Weekday& weekday = weekdays[day.dayOfWeek() - 1];
    Level level = generateLevel({weekday.style, 32, 21, seed, weekday.density});
    Dice dice(~seed);
    addPortals(level.map, weekday.portals, dice);
    level.name = dailyLevelName(day);
    level.rules = weekday.rules;
    level.rules.goal = 30;
    // Without stars, every win would score the same.
    level.rules.bonusEvery = 3;
    return {std::move(level), seed};
}

QDate dailyDate(const QDateTime& now)
{
    return now.toUTC().date();
}

} // namespace coil
