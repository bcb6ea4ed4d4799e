#pragma once

#include "core/autopilot/search/ShortestWay.h"
#include "core/game/Game.h"
#include "tests/support/Levels.h"

namespace coil::test {

/// The board on which autopilots are compared: empty, with one cell of snake and a solid tail.
inline CoursePtr standardTest(int side)
{
    Level level{.rules = {.length = 1, .tail = Tail::Solid}, .map = Map(side, side)};
    level.map.set(Point{side / 2, side / 2}, Tile::start(Direction::Right));
    return makeCourse(std::move(level));
}

/// A game as a careful person leaves it on reaching a length: played straight for the food, with
/// no thought of shape, but with the tail in reach. Empty if that person came to grief.
inline std::optional<Game> playedByHand(const CoursePtr& course, Seed seed, int length)
{
    Game game(course, seed);
    Occupancy snake;
    ShortestWay search;
    while (game.board().snake(0).length() < length) {
        Budget budget(10 * course->topology.cellCount());
        snake.reset(game.board(), 0);
        const Route route = search.toFood(snake, budget);
        snake.advance(route);
        if (route.empty() || search.toTail(snake, 1, budget).empty())
            return std::nullopt;
        for (const Segment& step : route)
            game.step(step.heading);
    }
    return game;
}

} // namespace coil::test
