#include "core/design/Chambers.h"

#include <algorithm>
#include <numeric>

namespace coil {
namespace {

/// The wall between two neighbouring chambers, without the posts at its ends.
struct Partition {
    std::array<int, 2> chambers;
    Point first;
    Direction along;
    int length;
    bool isOpen = false;
};

/// Where the dividing lines run, with the two just outside the board.
std::vector<int> dividingLines(int extent, const ChamberPlan& plan, Dice& dice)
{
    const int count = std::max(1, (extent + 1) / (plan.side + 1));
    std::vector<int> lines{-1};
    for (int line = 1; line < count; ++line)
        lines.push_back(line * (extent + 1) / count - 1 + dice.between(-plan.jitter, plan.jitter));
    lines.push_back(extent);
    return lines;
}

std::vector<Partition> partitionsOf(const std::vector<int>& xs, const std::vector<int>& ys)
{
    const int columns = static_cast<int>(xs.size()) - 1;
    const int rows = static_cast<int>(ys.size()) - 1;
    std::vector<Partition> partitions;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const int chamber = row * columns + column;
            if (column > 0)
                partitions.push_back({{chamber - 1, chamber},
                                      {xs[column], ys[row] + 1},
                                      Direction::Down,
                                      ys[row + 1] - ys[row] - 1});
            if (row > 0)
                partitions.push_back({{chamber - columns, chamber},
                                      {xs[column] + 1, ys[row]},
                                      Direction::Right,
                                      xs[column + 1] - xs[column] - 1});
        }
    }
    return partitions;
}

/// Kruskal's spanning tree, then a second way out of every dead end.
void chooseOpenings(std::vector<Partition>& partitions, int chamberCount, int loopPercent,
                    Dice& dice)
{
    std::vector<int> leaders(chamberCount);
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](int chamber) {
        while (leaders[chamber] != chamber)
            chamber = leaders[chamber] = leaders[leaders[chamber]];
        return chamber;
    };
    std::vector<int> exits(chamberCount);
    const auto open = [&](Partition& partition) {
        partition.isOpen = true;
        for (const int chamber : partition.chambers)
            ++exits[chamber];
    };

    dice.shuffle(partitions);
    for (Partition& partition : partitions) {
        const int one = leaderOf(partition.chambers[0]);
        const int other = leaderOf(partition.chambers[1]);
        if (one != other) {
            leaders[one] = other;
            open(partition);
        }
    }
    for (Partition& partition : partitions) {
        const bool endsDead = exits[partition.chambers[0]] < 2 || exits[partition.chambers[1]] < 2;
        if (!partition.isOpen && (endsDead || dice.chance(loopPercent)))
            open(partition);
    }
}

void drawPartition(Map& map, const Partition& partition, int doorPercent, Dice& dice)
{
    constexpr int doorWidth = 2;
    const bool hasDoor =
        partition.isOpen && partition.length >= doorWidth + 2 && dice.chance(doorPercent);
    if (partition.isOpen && !hasDoor)
        return;
    const int door = hasDoor ? dice.between(1, partition.length - doorWidth - 1) : 0;
    Point point = partition.first - offsetOf(partition.along);
    for (int index = -1; index <= partition.length; ++index) {
        if (map.contains(point) && !(hasDoor && index >= door && index < door + doorWidth))
            map.set(point, Tile::wall());
        point = point + offsetOf(partition.along);
    }
}

} // namespace

Map buildChambers(int width, int height, const ChamberPlan& plan, Dice& dice)
{
    const std::vector<int> xs = dividingLines(width, plan, dice);
    const std::vector<int> ys = dividingLines(height, plan, dice);
    std::vector<Partition> partitions = partitionsOf(xs, ys);
    chooseOpenings(partitions, static_cast<int>((xs.size() - 1) * (ys.size() - 1)),
                   plan.loopPercent, dice);
    Map map(width, height);
    for (const Partition& partition : partitions)
        drawPartition(map, partition, plan.doorPercent, dice);
    return map;
}

} // namespace coil
