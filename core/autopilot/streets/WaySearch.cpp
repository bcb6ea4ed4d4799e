#include "core/autopilot/streets/WaySearch.h"

#include "core/autopilot/streets/Weights.h"

namespace coil {
namespace {

constexpr int nodesPerPath = 3;
constexpr int wordsPerNode = 32;

} // namespace

const std::vector<WaySearch::Arrival>& WaySearch::run(const Trip& trip, const Chart& chart,
                                                      Budget& budget)
{
    m_trip = &trip;
    m_chart = &chart;
    m_needLimit = trip.needLimit(chart.deadline());
    m_arrivals.clear();
    m_bids.assign(chart.stopCount(), {});
    m_nodes.assign(1, {chart.start(), 0});
    m_paths.assign(1,
                   {chart.start(), 0, m_marks.reset(chart.markCount()), trip.need, 0, Around, 0});

    // On a large board the budget allows only the most promising paths.
    const int pathCost = nodesPerPath + m_marks.wordsPerSlot() / wordsPerNode;
    const int width = std::max(4, budget.left() / 2 / pathCost / chart.deadline());

    for (m_step = 1; m_step <= chart.deadline() && !m_paths.empty(); ++m_step) {
        // A path beside itself is mostly beside a cell of a few steps ago.
        m_costBesideOwnPath = chart.costBeside(trip.trail.length() + m_step - 4, m_step) + weights::besideOwnPath;
        if (trip.isStrict)
            m_needLimit = m_step;
        m_bidStops.clear();
        for (int index = 0; index < std::ssize(m_paths); ++index)
            bid(index);
        keepBestBids(width);
        advancePaths();
        budget.spend(pathCost * static_cast<int>(m_paths.size()));
    }
    return m_arrivals;
}

std::vector<Cell> WaySearch::wayOf(const Arrival& arrival) const
{
    std::vector<Cell> way(arrival.steps);
    int node = arrival.node;
    for (auto place = way.rbegin(); place != way.rend(); ++place, node = m_nodes[node].parent)
        *place = (*m_chart)[m_nodes[node].stop].place;
    return way;
}

inline void WaySearch::bid(int pathIndex)
{
    const Path& path = m_paths[pathIndex];
    const Chart::Stop& from = (*m_chart)[path.stop];
    for (const Exit exit : bothExits) {
        const Chart::Link& link = from.links[exit];
        if (m_step > link.latest || m_step < link.earliest || m_marks.has(path.marks, link.to))
            continue;
        int need = link.need;
        float cost = link.cost;
        if (m_marks.has(path.marks, link.faceMark)) {
            const bool retraces = m_marks.has(path.marks, from.partner);
            need = retraces ? 0 : needAgainstOwnPath(path, link.faceMark);
            cost = retraces ? weights::backAlongNewPath : cost;
        } else if (link.isShortcut) {
            need = m_trip->isBorderOpenIn(m_step) ? m_trip->trail.length() + m_step : m_needLimit + 1;
        }
        if (need <= m_needLimit)
            offer(pathIndex, exit, std::max(need, path.need), cost);
    }
}

inline void WaySearch::offer(int pathIndex, Exit exit, int need, float cost)
{
    const Path& path = m_paths[pathIndex];
    const int stop = (*m_chart)[path.stop].links[exit].to;
    const Chart::Stop& to = (*m_chart)[stop];
    // The same kind of exit twice running is a turn.
    cost += path.cost + costAt(to, path) + (exit == path.lastExit ? weights::turn : 0);
    if (to.hasFood) {
        arrive(path, stop, need, cost);
        return;
    }
    const int earliestMeal = m_step + m_chart->deadline() - to.latest;
    const int wait = need == m_trip->need ? 0 : std::max(0, need - m_trip->grace - earliestMeal);
    const float rank = cost + weights::waiting * wait;
    Bid& best = m_bids[stop];
    const bool isFirst = best.step != m_step;
    if (isFirst)
        m_bidStops.push_back(stop);
    if (isFirst || rank < best.rank)
        best = {m_step, pathIndex, need, cost, rank, exit};
}

void WaySearch::arrive(const Path& path, int stop, int need, float cost)
{
    if (need > m_trip->needLimit(m_step))
        return;
    m_arrivals.push_back({static_cast<int>(m_nodes.size()), m_step, need, cost});
    m_nodes.push_back({stop, path.node});
}

inline int WaySearch::needAgainstOwnPath(const Path& path, int faceMark) const
{
    int stamp = m_trip->trail.length() + m_step - 1;
    if (m_trip->trail.length() >= m_needLimit)
        return stamp + 1;
    for (int node = path.node;; node = m_nodes[node].parent, --stamp) {
        const auto& marks = (*m_chart)[m_nodes[node].stop].faceMarks;
        if (marks[0] == faceMark || marks[1] == faceMark)
            return stamp + 1;
    }
}

inline float WaySearch::costAt(const Chart::Stop& stop, const Path& path) const
{
    int besideOwnPath = -1; // Not counting the cell that it comes from.
    int besideOldBody = 0;
    for (int side = 0; side < 4; ++side) {
        besideOwnPath += m_marks.has(path.marks, stop.neighbours[side]) ? 1 : 0;
        besideOldBody += stop.oldStamps[side] >= m_step ? 1 : 0;
    }
    return stop.cost + m_costBesideOwnPath * besideOwnPath + weights::besideOldBody * besideOldBody;
}

void WaySearch::keepBestBids(int count)
{
    if (std::ssize(m_bidStops) <= count)
        return;
    const auto promise = [this](int stop) {
        const float costPerStep = weights::step + 1 / weights::shape;
        return std::pair(m_bids[stop].rank - costPerStep * (*m_chart)[stop].latest, stop);
    };
    std::partial_sort(m_bidStops.begin(), m_bidStops.begin() + count, m_bidStops.end(),
                      [&](int a, int b) { return promise(a) < promise(b); });
    m_bidStops.resize(count);
}

inline void WaySearch::advancePaths()
{
    for (const int stop : m_bidStops)
        ++m_paths[m_bids[stop].path].heirs;
    for (const Path& path : m_paths) {
        if (path.heirs == 0)
            m_marks.release(path.marks);
    }
    int node = static_cast<int>(m_nodes.size());
    m_nodes.resize(node + m_bidStops.size());
    m_nextPaths.resize(m_bidStops.size());
    auto next = m_nextPaths.begin();
    for (const int stop : m_bidStops) {
        const Bid& won = m_bids[stop];
        Path& parent = m_paths[won.path];
        // The last heir takes over its parent's marks.
        const PathMarks::Slot marks = --parent.heirs > 0 ? m_marks.copyOf(parent.marks) : parent.marks;
        m_marks.add(marks, stop);
        for (const int faceMark : (*m_chart)[stop].faceMarks)
            m_marks.add(marks, faceMark);
        m_nodes[node] = {stop, parent.node};
        *next++ = {stop, node++, marks, won.need, won.cost, won.exit, 0};
    }
    std::swap(m_paths, m_nextPaths);
}

} // namespace coil
