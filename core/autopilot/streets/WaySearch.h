#pragma once

#include "core/autopilot/streets/Chart.h"
#include "core/autopilot/streets/PathMarks.h"

namespace coil {

/// Finds well-shaped ways to food. It advances all paths together a step at a time, and keeps the
/// cheapest for each stop and step. Its ways are proposals: the planner proves the one it takes.
class WaySearch {
public:
    struct Arrival {
        int node;
        int steps;
        int need;
        float cost;
    };

    /// The earliest first.
    const std::vector<Arrival>& run(const Trip& trip, const Chart& chart, Budget& budget);
    /// The places after the head, for an arrival of the last run.
    std::vector<Cell> wayOf(const Arrival& arrival) const;

private:
    /// One step of the tree of all paths.
    struct Node {
        int stop;
        int parent;
    };

    struct Path {
        int stop;
        int node;
        PathMarks::Slot marks;
        int need;
        float cost;
        Exit lastExit;
        int heirs;
    };

    /// A path's bid to go on to a stop.
    struct Bid {
        int step;
        int path;
        int need;
        float cost;
        float rank;
        Exit exit;
    };

    void bid(int pathIndex);
    void offer(int pathIndex, Exit exit, int need, float cost);
    void arrive(const Path& path, int stop, int need, float cost);
    int needAgainstOwnPath(const Path& path, int faceMark) const;
    float costAt(const Chart::Stop& stop, const Path& path) const;
    void keepBestBids(int count);
    void advancePaths();

    const Trip* m_trip = nullptr;
    const Chart* m_chart = nullptr;
    int m_step = 0;
    int m_needLimit = 0;
    float m_costBesideOwnPath = 0;

    PathMarks m_marks;
    std::vector<Node> m_nodes;
    std::vector<Path> m_paths;
    std::vector<Path> m_nextPaths;
    std::vector<Bid> m_bids; ///< By stop: the best in this step.
    std::vector<int> m_bidStops;
    std::vector<Arrival> m_arrivals;
};

} // namespace coil
