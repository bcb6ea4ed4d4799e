#pragma once

#include "core/autopilot/streets/Chart.h"
#include "core/autopilot/streets/PathMarks.h"

namespace coil {

/// Finds well-shaped ways to food. It advances all paths together a step at a time, and keeps the
/// cheapest for each stop and step. Its ways are proposals: the planner proves the one it takes.
///
/// Most of the autopilot's time is spent here, on tests that no processor can predict; so the inner
/// loops count and select where they could branch.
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
        int node; ///< In a bid, of the path that it would extend.
        int need;
        float cost;
        Exit lastExit;
    };

    /// An exit that a path is free to take.
    struct Opening {
        int path;
        Exit exit;
    };

    std::span<const Opening> findOpenings();
    void placeBids(std::span<const Opening> openings);
    Path extended(Opening opening);
    int needAgainstOwnPath(const Path& path, int faceMark) const;
    float costAt(const Chart::Stop& stop, PathMarks::Row marks) const;
    std::uint64_t rankOf(const Path& bid, int index) const;
    void arrive(const Path& path);
    void keepBestBids(int count);
    void advancePaths();

    const Trip* m_trip = nullptr;
    const Chart* m_chart = nullptr;
    int m_step = 0;
    int m_needLimit = 0;
    float m_costBesideOwnPath = 0;

    std::vector<Node> m_nodes;
    std::vector<Path> m_paths;
    PathMarks m_marks; ///< By path.
    PathMarks m_nextMarks;
    std::vector<Opening> m_openings;
    std::vector<Path> m_bids;               ///< By opening: the path that it would make.
    std::vector<std::uint64_t> m_bestRanks; ///< By stop, in this step.
    std::vector<int> m_bidStops;
    int m_bidStopCount = 0;
    std::vector<Arrival> m_arrivals;
};

} // namespace coil
