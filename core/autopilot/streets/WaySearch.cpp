#include "core/autopilot/streets/WaySearch.h"

#include "core/autopilot/streets/Weights.h"

#include <limits>
#include <utility>

namespace coil {
namespace {

constexpr int nodesPerPath = 3;
constexpr int wordsPerNode = 32;

// A rank has the bid's price in its high half and the bid's index in its low half.
constexpr std::uint64_t noRank = std::numeric_limits<std::uint64_t>::max();
constexpr int indexBits = 32;
constexpr float rankUnitsPerCost = 16;

} // namespace

const std::vector<WaySearch::Arrival>& WaySearch::run(const Trip& trip, const Chart& chart,
                                                      Budget& budget)
{
    m_trip = &trip;
    m_chart = &chart;
    m_needLimit = trip.needLimit(chart.deadline());
    m_arrivals.clear();
    m_bestRanks.assign(chart.stopCount(), noRank);
    m_bidStops.resize(chart.stopCount());
    m_nodes.assign(1, {chart.start(), 0});
    m_paths.assign(1, {chart.start(), 0, trip.need, 0, Around});
    m_marks.reset(chart.markCount());
    m_nextMarks.reset(chart.markCount());

    // On a large board the budget allows only the most promising paths.
    const int pathCost = nodesPerPath + m_marks.wordsPerRow() / wordsPerNode;
    const int width = std::max(4, budget.left() / 2 / pathCost / chart.deadline());

    for (m_step = 1; m_step <= chart.deadline() && !m_paths.empty(); ++m_step) {
        // A path beside itself is mostly beside a cell of a few steps ago.
        m_costBesideOwnPath = chart.costBeside(trip.trail.length() + m_step - 4, m_step);
        if (trip.isStrict)
            m_needLimit = m_step;
        placeBids(findOpenings());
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

inline std::span<const WaySearch::Opening> WaySearch::findOpenings()
{
    m_openings.resize(std::max(m_openings.size(), 2 * m_paths.size()));
    const int step = m_step;
    std::size_t count = 0;
    for (int path = 0; path < std::ssize(m_paths); ++path) {
        const Chart::Stop& from = (*m_chart)[m_paths[path].stop];
        const PathMarks::Row marks = m_marks[path];
        for (const Exit exit : {Around, Across}) {
            const Chart::Link& link = from.links[exit];
            m_openings[count] = {path, exit};
            count +=
                int{step >= link.earliest} & int{step <= link.latest} & int{!marks.has(link.to)};
        }
    }
    return std::span(m_openings).first(count);
}

inline void WaySearch::placeBids(std::span<const Opening> openings)
{
    m_bids.resize(m_openings.size());
    int stopCount = 0;
    for (int index = 0; index < std::ssize(openings); ++index) {
        const Path bid = extended(openings[index]);
        if (bid.need > m_needLimit)
            continue;
        if ((*m_chart)[bid.stop].hasFood) {
            arrive(bid);
            continue;
        }
        m_bids[index] = bid;
        std::uint64_t& best = m_bestRanks[bid.stop];
        m_bidStops[stopCount] = bid.stop;
        stopCount += int{best == noRank};
        best = std::min(best, rankOf(bid, index));
    }
    m_bidStopCount = stopCount;
}

inline WaySearch::Path WaySearch::extended(Opening opening)
{
    const Path& path = m_paths[opening.path];
    const PathMarks::Row marks = m_marks[opening.path];
    const Chart::Stop& from = (*m_chart)[path.stop];
    const Chart::Link& link = from.links[opening.exit];
    const int wasInFace = int{marks.has(link.faceMark)};
    const int retraces = wasInFace & int{marks.has(from.partner)};

    int need = link.need * (1 - retraces);
    if (wasInFace != retraces)
        need = needAgainstOwnPath(path, link.faceMark);
    else if (link.isShortcut)
        need = m_trip->isBorderOpenIn(m_step) ? m_trip->trail.length() + m_step : m_needLimit + 1;

    // The same kind of exit twice running is a turn.
    const int turns = int{opening.exit == path.lastExit};
    const float cost = link.cost + (weights::backAlongNewPath - link.cost) * retraces
                       + weights::turn * turns + costAt((*m_chart)[link.to], marks);
    return {link.to, path.node, std::max(need, path.need), path.cost + cost, opening.exit};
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

inline float WaySearch::costAt(const Chart::Stop& stop, PathMarks::Row marks) const
{
    const auto& [a, b, c, d] = stop.neighbours;
    // Not counting the cell that it comes from.
    const int besideOwnPath = marks.has(a) + marks.has(b) + marks.has(c) + marks.has(d) - 1;
    int besideOldBody = 0;
    for (const int stamp : stop.oldStamps)
        besideOldBody += int{stamp >= m_step};
    return stop.cost + m_costBesideOwnPath * besideOwnPath + weights::besideOldBody * besideOldBody;
}

inline std::uint64_t WaySearch::rankOf(const Path& bid, int index) const
{
    const int stepsLeft = m_chart->deadline() - (*m_chart)[bid.stop].latest;
    const int wait =
        std::max(0, bid.need - m_trip->grace - m_step - stepsLeft) * int{bid.need != m_trip->need};
    const float price = bid.cost + weights::waiting * wait + weights::stepStillToGo * stepsLeft;
    constexpr std::int64_t zero = std::int64_t{1} << (indexBits - 1);
    return static_cast<std::uint64_t>(zero + static_cast<std::int64_t>(price * rankUnitsPerCost))
               << indexBits
           | static_cast<unsigned>(index);
}

void WaySearch::arrive(const Path& path)
{
    if (path.need > m_trip->needLimit(m_step))
        return;
    m_arrivals.push_back({static_cast<int>(m_nodes.size()), m_step, path.need, path.cost});
    m_nodes.push_back({path.stop, path.node});
}

void WaySearch::keepBestBids(int count)
{
    if (m_bidStopCount <= count)
        return;
    const std::span stops = std::span(m_bidStops).first(m_bidStopCount);
    std::partial_sort(stops.begin(), stops.begin() + count, stops.end(),
                      [this](int a, int b) { return m_bestRanks[a] < m_bestRanks[b]; });
    for (const int stop : stops.subspan(count))
        m_bestRanks[stop] = noRank;
    m_bidStopCount = count;
}

inline void WaySearch::advancePaths()
{
    const int count = m_bidStopCount;
    const int firstNode = static_cast<int>(m_nodes.size());
    m_nodes.resize(firstNode + count);
    m_paths.resize(count);
    m_nextMarks.reserve(count);
    for (int index = 0; index < count; ++index) {
        const int stop = m_bidStops[index];
        const auto won = static_cast<std::uint32_t>(std::exchange(m_bestRanks[stop], noRank));
        PathMarks::Row marks = m_nextMarks.copyRow(index, m_marks, m_openings[won].path);
        marks.add(stop);
        marks.add((*m_chart)[stop].faceMarks[Around]);
        marks.add((*m_chart)[stop].faceMarks[Across]);
        m_paths[index] = m_bids[won];
        m_nodes[firstNode + index] = {stop, std::exchange(m_paths[index].node, firstNode + index)};
    }
    std::swap(m_marks, m_nextMarks);
}

} // namespace coil
