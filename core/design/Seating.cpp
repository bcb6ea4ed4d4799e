#include "core/design/Seating.h"

#include "core/design/Distances.h"

#include <bit>

namespace coil {
namespace {

constexpr int roundGoal = 15;

/// By start and cell. What cannot be reached is further than all that can.
using StartDistances = std::vector<std::vector<int>>;

StartDistances distancesFromStarts(const Topology& topology)
{
    StartDistances all;
    for (const Cell start : topology.starts()) {
        std::vector<int> distances = distancesFrom(topology, start, true);
        std::replace(distances.begin(), distances.end(), unreached, topology.cellCount());
        all.push_back(std::move(distances));
    }
    return all;
}

/// The plain floor straight ahead, counted as far as a person needs to react.
int clearRun(const Course& course, Cell from, Direction heading)
{
    constexpr int longEnough = 5;
    int run = 0;
    for (; run < longEnough; ++run) {
        const Move move = course.topology.move(from, heading);
        if (!move.isPossible() || move.jumps() || course.level.map[move.target].isStart())
            break;
        from = move.target;
    }
    return run;
}

CoursePtr withAnotherStart(const Course& course)
{
    // Room to react comes first, then room behind for the body, then distance.
    using Merit = std::array<int, 3>;
    constexpr int bodyRoom = 2;
    constexpr int closest = 3;
    const StartDistances distances = distancesFromStarts(course.topology);
    Merit best{};
    Cell bestCell = noCell;
    Direction bestHeading = Direction::Right;
    for (Cell cell = 0; cell < course.topology.cellCount(); ++cell) {
        if (!course.topology.isInArena(cell) || course.level.map[cell] != Tile::floor())
            continue;
        int distance = course.topology.cellCount();
        for (const std::vector<int>& fromStart : distances)
            distance = std::min(distance, fromStart[cell]);
        for (const Direction heading : allDirections) {
            const Merit merit{clearRun(course, cell, heading),
                              std::min(bodyRoom, clearRun(course, cell, opposite(heading))),
                              distance};
            if (distance >= closest && merit.front() > 0 && merit > best) {
                best = merit;
                bestCell = cell;
                bestHeading = heading;
            }
        }
    }
    if (bestCell == noCell)
        return nullptr;
    Level level = course.level;
    level.map.set(bestCell, Tile::start(bestHeading));
    return makeCourse(std::move(level));
}

/// As light cycles do, whose rounds end with the last one alive.
bool growsForEver(const Course& course)
{
    return course.level.rules.length >= course.topology.arenaSize() - 1;
}

std::vector<int> groundOf(const std::vector<int>& starts, const StartDistances& distances)
{
    std::vector<int> ground(starts.size());
    for (std::size_t cell = 0; cell < distances.front().size(); ++cell) {
        const auto isNearer = [&](int a, int b) { return distances[a][cell] < distances[b][cell]; };
        const auto first = std::min_element(starts.begin(), starts.end(), isNearer);
        if (std::all_of(first + 1, starts.end(),
                        [&](int later) { return isNearer(*first, later); }))
            ++ground[first - starts.begin()];
    }
    return ground;
}

int closestOf(const std::vector<int>& starts, const StartDistances& distances,
              const Topology& topology)
{
    int closest = topology.cellCount();
    for (const int from : starts) {
        for (const int to : starts) {
            if (from != to)
                closest = std::min(closest, distances[from][topology.starts()[to]]);
        }
    }
    return closest;
}

std::vector<int> addedUp(std::vector<int> sums, const std::vector<int>& more)
{
    std::transform(sums.begin(), sums.end(), more.begin(), sums.begin(), std::plus());
    return sums;
}

int spreadOf(const std::vector<int>& values)
{
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    return *most - *least;
}

} // namespace

CoursePtr arenaFor(CoursePtr course, int snakes)
{
    if (course->level.rules.goal == Rules::fillGoal && !growsForEver(*course)) {
        Level level = course->level;
        level.rules.goal = roundGoal;
        course = makeCourse(std::move(level));
    }
    while (course && std::ssize(course->topology.starts()) < snakes)
        course = withAnotherStart(*course);
    return course && findFaults(*course).empty() ? course : nullptr;
}

Seating::Seating(CoursePtr arena, int snakes)
    : m_arena(std::move(arena))
{
    const Topology& topology = m_arena->topology;
    const StartDistances distances = distancesFromStarts(topology);
    for (unsigned chosen = 0; chosen < 1U << distances.size(); ++chosen) {
        if (std::popcount(chosen) != snakes)
            continue;
        std::vector<int> starts;
        for (int start = 0; start < std::ssize(distances); ++start) {
            if ((chosen >> start & 1U) != 0)
                starts.push_back(start);
        }
        m_choices.push_back(
            {starts, groundOf(starts, distances), closestOf(starts, distances, topology)});
    }
    std::stable_sort(m_choices.begin(), m_choices.end(),
                     [](const Choice& a, const Choice& b) { return a.closest > b.closest; });
}

CoursePtr Seating::courseFor(int round) const
{
    Level level = m_arena->level;
    const std::vector<Cell>& cells = m_arena->topology.starts();
    for (const Cell cell : cells)
        level.map.set(cell, Tile::floor());
    for (const int start : choiceFor(round).starts)
        level.map.set(cells[start], m_arena->level.map[cells[start]]);
    // The first start decides where the arena is, so without it the level may be another.
    CoursePtr course = makeCourse(std::move(level));
    return findFaults(*course).empty() ? course : m_arena;
}

const Seating::Choice& Seating::choiceFor(int round) const
{
    std::vector<int> groundSoFar(m_choices.front().ground.size());
    const auto evensOutBetter = [&](const Choice& a, const Choice& b) {
        return spreadOf(addedUp(groundSoFar, a.ground)) < spreadOf(addedUp(groundSoFar, b.ground));
    };
    for (int earlier = 0;; ++earlier) {
        const Choice& best = *std::min_element(m_choices.begin(), m_choices.end(), evensOutBetter);
        if (earlier == round)
            return best;
        groundSoFar = addedUp(groundSoFar, best.ground);
    }
}

} // namespace coil
