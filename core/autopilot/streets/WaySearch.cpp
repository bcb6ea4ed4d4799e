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
    m_bidAt.assign(chart.stopCount(), -1);
    m_nodes.assign(1, {chart.start(), 0});
    m_paths.assign(1,
                   {chart.start(), 0, m_marks.reset(chart.markCount()), trip.need, 0, Around, 0});

    // On a large board the budget allows only the most promising paths.
    const int pathCost = nodesPerPath + m_marks.wordsPerSlot() / wordsPerNode;
    const int width = std::max(4, budget.left() / 2 / pathCost / chart.deadline());

    for (m_step = 1; m_step <= chart.deadline() && !m_paths.empty(); ++m_step) {
        // A path beside itself is mostly beside a cell of a few steps ago.
        m_costBesideOwnPath = chart.costBeside(trip.trail.length() + m_step - 4, m_step);
        if (trip.isStrict)
            m_needLimit = m_step;
        m_bids.clear();
        for (int index = 0; index < std::ssize(m_paths); ++index) {
            bid(index, Around);
            bid(index, Across);
        }
        for (const Bid& made : m_bids)
            m_bidAt[made.stop] = -1;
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

inline void WaySearch::bid(int pathIndex, Exit exit)
{
    const Path& path = m_paths[pathIndex];
    const Chart::Stop& from = (*m_chart)[path.stop];
    const Chart::Link& link = from.links[exit];
    const Chart::Stop& to = (*m_chart)[link.to];
    if (m_step > to.latest || m_step < to.earliest || m_marks.has(path.marks, link.to))
        return;

    int need = link.need;
    float cost = link.cost;
    if (link.isShortcut) {
        if (!m_trip->isBorderOpenIn(m_step))
            return;
        need = m_trip->trail.length() + m_step;
    } else if (m_marks.has(path.marks, link.faceMark)) {
        const bool retraces = m_marks.has(path.marks, from.partner);
        need = retraces ? 0 : needAgainstOwnPath(path, link.faceMark);
        if (retraces)
            cost = weights::backAlongNewPath;
    }
    if (need > m_needLimit)
        return;
    need = std::max(need, path.need);
    // The same kind of exit twice running is a turn.
    cost += path.cost + costAt(to, path) + (exit == path.lastExit ? weights::turn : 0);

    if (to.hasFood) {
        if (need <= m_trip->needLimit(m_step)) {
            m_arrivals.push_back({static_cast<int>(m_nodes.size()), m_step, need, cost});
            m_nodes.push_back({link.to, path.node});
        }
        return;
    }
    const int earliestMeal = m_step + m_chart->deadline() - to.latest;
    const int wait = need == m_trip->need ? 0 : std::max(0, need - m_trip->grace - earliestMeal);
    const Bid made{link.to, pathIndex, need, cost, cost + weights::waiting * wait, exit};
    if (int& rival = m_bidAt[link.to]; rival < 0) {
        rival = static_cast<int>(m_bids.size());
        m_bids.push_back(made);
    } else if (made.rank < m_bids[rival].rank) {
        m_bids[rival] = made;
    }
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
    if (std::ssize(m_bids) <= count)
        return;
    const auto promise = [this](const Bid& made) {
        const int latest = (*m_chart)[made.stop].latest;
        return std::pair(made.rank - (weights::step + 1 / weights::shape) * latest, made.stop);
    };
    std::partial_sort(m_bids.begin(), m_bids.begin() + count, m_bids.end(),
                      [&](const Bid& a, const Bid& b) { return promise(a) < promise(b); });
    m_bids.resize(count);
}

inline void WaySearch::advancePaths()
{
    for (const Bid& made : m_bids)
        ++m_paths[made.path].heirs;
    for (const Path& path : m_paths) {
        if (path.heirs == 0)
            m_marks.release(path.marks);
    }
    m_nextPaths.clear();
    for (const Bid& made : m_bids) {
        Path& parent = m_paths[made.path];
        const PathMarks::Slot marks =
            --parent.heirs > 0 ? m_marks.copyOf(parent.marks) : parent.marks;
        m_marks.add(marks, made.stop);
        for (const int faceMark : (*m_chart)[made.stop].faceMarks)
            m_marks.add(marks, faceMark);
        m_nextPaths.push_back({made.stop, static_cast<int>(m_nodes.size()), marks, made.need,
                               made.cost, made.exit, 0});
        m_nodes.push_back({made.stop, parent.node});
    }
    std::swap(m_paths, m_nextPaths);
}

} // namespace coil
