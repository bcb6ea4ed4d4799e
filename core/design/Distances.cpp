#include "core/design/Distances.h"

namespace coil {

std::vector<int> distancesFrom(const Topology& topology, Cell origin, bool borderOpen)
{
    std::vector<int> distances(topology.cellCount(), unreached);
    distances[origin] = 0;
    std::vector<Cell> queue{origin};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell cell = queue[next];
        for (const Direction heading : allDirections) {
            const Move move = topology.move(cell, heading, borderOpen);
            if (move.isPossible() && distances[move.target] == unreached) {
                distances[move.target] = distances[cell] + 1;
                queue.push_back(move.target);
            }
        }
    }
    return distances;
}

} // namespace coil
