#pragma once

#include "core/library/ScoreTable.h"

#include <QDateTime>
#include <QMap>

namespace coil {

/// Statistics count the games that a person played unaided in the first seat, never imported ones.
struct StatisticsScope {
    TableId table = 0; ///< 0 for all.
    QString player;    ///< Empty for everyone.
};

struct Tally {
    qint64 games = 0;
    qint64 wins = 0;
    qint64 foods = 0;
    GameTime time = 0;
    int longest = 0;
    qint64 bestScore = 0;

    void add(const Tally& other);
    double winRate() const { return games == 0 ? 0 : double(wins) / double(games); }
};

struct Tallies {
    Tally total;
    QMap<TableId, Tally> byTable;
    QMap<QString, Tally> byPlayer;
    QMap<Crash, qint64> crashes;
};

Tallies tallies(Database& database, const StatisticsScope& scope);

/// A run of games that followed each other.
struct TrendPoint {
    QDateTime date; ///< Of the last.
    qint64 games = 0;
    double meanScore = 0;
    qint64 bestScore = 0;
};

/// All the games, oldest first, in runs of equal length.
QList<TrendPoint> scoreTrend(Database& database, const StatisticsScope& scope, int mostPoints);

/// The least of 1, 2, 5, 10, 20, … times `unit` of which that many steps get beyond `highest`.
qint64 roundStep(qint64 unit, qint64 highest, int mostSteps);

struct ScoreDistribution {
    qint64 binWidth = 1;
    QList<qint64> games; ///< In each bin, from a score of 0.
};

ScoreDistribution scoreDistribution(Database& database, const StatisticsScope& scope, int mostBins);

/// How often the head was in each cell when it crashed. The scope must name a table.
QMap<Cell, qint64> crashesByCell(Database& database, const StatisticsScope& scope);

/// Runs of days on each of which that day's challenge was played.
struct Streak {
    int current = 0; ///< It stands until the end of the day after its last.
    int longest = 0;

    friend bool operator==(const Streak&, const Streak&) = default;
};

/// `today` is the date in UTC. With no player, anyone's game counts.
Streak dailyStreak(Database& database, QDate today, const QString& player = {});

} // namespace coil
