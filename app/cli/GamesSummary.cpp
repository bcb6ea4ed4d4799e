#include "app/cli/GamesSummary.h"

#include "core/formats/Tr.h"

#include <cmath>
#include <numeric>

namespace coil::cli {
namespace {

QString stepsLine(const std::vector<qint64>& steps)
{
    const auto count = static_cast<double>(steps.size());
    const double mean = std::accumulate(steps.begin(), steps.end(), 0.0) / count;
    double squares = 0;
    for (const qint64 taken : steps)
        squares += std::pow(static_cast<double>(taken) - mean, 2);
    const double standardError = std::sqrt(squares / std::max(1.0, count - 1) / count);
    const auto [fewest, most] = std::minmax_element(steps.begin(), steps.end());
    return Tr::tr("Steps to win: mean %L1 ± %L2, fewest %L3, most %L4")
        .arg(mean, 0, 'f', 1)
        .arg(standardError, 0, 'f', 1)
        .arg(*fewest)
        .arg(*most);
}

} // namespace

void GamesSummary::add(const GameResult& result)
{
    ++m_games;
    m_scoreSum += static_cast<double>(result.score);
    if (result.outcome == Outcome::Won)
        m_stepsToWin.push_back(result.steps);
    else if (result.outcome == Outcome::Crashed)
        ++m_crashed;
}

QString GamesSummary::text() const
{
    const qint64 won = std::ssize(m_stepsToWin);
    QStringList lines{Tr::tr("Won %L1 of %L2, crashed %L3, stopped %L4")
                          .arg(won)
                          .arg(m_games)
                          .arg(m_crashed)
                          .arg(m_games - won - m_crashed)};
    if (won > 0)
        lines << stepsLine(m_stepsToWin);
    lines << Tr::tr("Mean score: %L1").arg(m_scoreSum / static_cast<double>(m_games), 0, 'f', 1);
    return lines.join('\n');
}

} // namespace coil::cli
