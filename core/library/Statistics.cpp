#include "core/library/Statistics.h"

#include "core/library/Database.h"

#include <numeric>

namespace coil {
namespace {

/// The games of a scope. A query names the index that holds its columns in the order of its
/// groups; left to choose, SQLite would rather filter first and then sort.
struct ScopeClause {
    ScopeClause(const StatisticsScope& scope, const QString& index)
        : sql(" FROM games " + index + " WHERE counted")
    {
        if (scope.table != 0) {
            sql += " AND score_table = ?";
            values << scope.table;
        }
        if (!scope.player.isEmpty()) {
            sql += " AND player = ?";
            values << scope.player;
        }
    }

    QString sql;
    QVariantList values;
};

} // namespace

qint64 roundStep(qint64 unit, qint64 highest, int mostSteps)
{
    for (qint64 decade = unit;; decade *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (highest / (decade * factor) < mostSteps)
                return decade * factor;
        }
    }
}

void Tally::add(const Tally& other)
{
    games += other.games;
    wins += other.wins;
    foods += other.foods;
    time += other.time;
    longest = std::max(longest, other.longest);
    bestScore = std::max(bestScore, other.bestScore);
}

Tallies tallies(Database& database, const StatisticsScope& scope)
{
    const ScopeClause games(scope, "INDEXED BY for_tallies");
    Tallies found;
    database.forEachRow(
        "SELECT score_table, player, crash, count(*), total(winner = 0), sum(foods), sum(time_ms), "
        "max(length), max(score)"
            + games.sql + " GROUP BY score_table, player, crash",
        games.values, [&](const QSqlQuery& row) {
            const Tally tally{row.value(3).toLongLong(), row.value(4).toLongLong(),
                              row.value(5).toLongLong(), row.value(6).toLongLong(),
                              row.value(7).toInt(),      row.value(8).toLongLong()};
            found.total.add(tally);
            found.byTable[row.value(0).toLongLong()].add(tally);
            found.byPlayer[row.value(1).toString()].add(tally);
            if (const auto crash = static_cast<Crash>(row.value(2).toInt()); crash != Crash::None)
                found.crashes[crash] += tally.games;
        });
    return found;
}

QList<TrendPoint> scoreTrend(Database& database, const StatisticsScope& scope, int mostPoints)
{
    const ScopeClause indexed(scope, "INDEXED BY for_tallies");
    const qint64 count =
        database.value("SELECT count(*)" + indexed.sql, indexed.values).toLongLong();
    const qint64 runLength = (count + mostPoints - 1) / mostPoints;

    const ScopeClause games(scope, "NOT INDEXED");
    QList<TrendPoint> points;
    qint64 lastId = 0;
    for (qint64 taken = 0; taken < count; taken += runLength) {
        // The odd run is the first, so that the latest point is as steady as the others.
        const qint64 length = taken == 0 ? (count - 1) % runLength + 1 : runLength;
        database.forEachRow("SELECT max(id), max(date), avg(score), max(score) FROM (SELECT id, "
                            "date, score"
                                + games.sql + " AND id > ? ORDER BY id LIMIT ?)",
                            games.values + QVariantList{lastId, length}, [&](const QSqlQuery& row) {
                                lastId = row.value(0).toLongLong();
                                points << TrendPoint{
                                    QDateTime::fromMSecsSinceEpoch(row.value(1).toLongLong()),
                                    length, row.value(2).toDouble(), row.value(3).toLongLong()};
                            });
    }
    return points;
}

ScoreDistribution scoreDistribution(Database& database, const StatisticsScope& scope, int mostBins)
{
    const ScopeClause games(scope, "INDEXED BY for_distribution");
    QMap<qint64, qint64> gamesByScore;
    qint64 unit = 0;
    database.forEachRow("SELECT score, count(*)" + games.sql + " GROUP BY score", games.values,
                        [&](const QSqlQuery& row) {
                            const qint64 score = std::max<qint64>(row.value(0).toLongLong(), 0);
                            gamesByScore[score] += row.value(1).toLongLong();
                            unit = std::gcd(unit, score);
                        });
    if (gamesByScore.isEmpty())
        return {};

    // Bins narrower than the points of one food would leave every other one empty.
    ScoreDistribution distribution{
        roundStep(std::max<qint64>(unit, 1), gamesByScore.lastKey(), mostBins)};
    distribution.games.resize(gamesByScore.lastKey() / distribution.binWidth + 1);
    for (const auto& [score, count] : gamesByScore.asKeyValueRange())
        distribution.games[score / distribution.binWidth] += count;
    return distribution;
}

QMap<Cell, qint64> crashesByCell(Database& database, const StatisticsScope& scope)
{
    const ScopeClause games(scope, "INDEXED BY for_tallies");
    QMap<Cell, qint64> crashes;
    database.forEachRow("SELECT crash_cell, count(*)" + games.sql
                            + " AND crash_cell IS NOT NULL GROUP BY player, crash, crash_cell",
                        games.values, [&](const QSqlQuery& row) {
                            crashes[row.value(0).toInt()] += row.value(1).toLongLong();
                        });
    return crashes;
}

Streak dailyStreak(Database& database, QDate today, const QString& player)
{
    const ScopeClause games({.player = player}, "INDEXED BY for_tallies");
    Streak streak;
    QDate last;
    // A game that runs past midnight counts for the day on which it began.
    const QString isOnItsDay = " AND daily BETWEEN date((date - time_ms) / 1000, 'unixepoch') "
                               "AND date(date / 1000, 'unixepoch')";
    database.forEachRow(
        "SELECT DISTINCT daily FROM score_tables WHERE daily != '' AND daily <= ? "
        "AND EXISTS (SELECT 1"
            + games.sql + " AND score_table = score_tables.id" + isOnItsDay + ") ORDER BY daily",
        QVariantList{today.toString(Qt::ISODate)} + games.values, [&](const QSqlQuery& row) {
            const QDate day = row.value(0).toDate();
            streak.current = last.daysTo(day) == 1 ? streak.current + 1 : 1;
            streak.longest = std::max(streak.longest, streak.current);
            last = day;
        });
    if (last.daysTo(today) > 1)
        streak.current = 0;
    return streak;
}

} // namespace coil
