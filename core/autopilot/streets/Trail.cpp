#include "core/autopilot/streets/Trail.h"

namespace coil {

void Trail::reset(const Streets& streets, const Snake& snake)
{
    clear(streets, snake);
    std::for_each(snake.body.rbegin(), snake.body.rend(),
                  [&](const Segment& segment) { lay(streets.placeOf(segment.cell)); });
}

int Trail::resetAndJudge(const Streets& streets, const Snake& snake)
{
    clear(streets, snake);
    lay(streets.placeOf(snake.tail()));
    int need = 0;
    for (auto segment = snake.body.rbegin() + 1; segment != snake.body.rend(); ++segment) {
        const Cell place = streets.placeOf(segment->cell);
        const Junction& from = streets[head()];
        const std::optional<Exit> exit = streets.exitBetween(head(), place);
        const bool isStreet = exit && !from.isShortcut(*exit);
        need = std::max(need, isStreet ? needOf(from, *exit, 0) : stampOf(head()) + 1);
        lay(place);
    }
    return need;
}

void Trail::clear(const Streets& streets, const Snake& snake)
{
    m_streets = &streets;
    m_growth = snake.growth;
    m_length = snake.length() + snake.growth;
    m_places.clear();
    m_covered.clear();
    m_stamps.assign(streets.cellCount(), 0);
    m_newest.assign(streets.faceCount, 0);
}

} // namespace coil
