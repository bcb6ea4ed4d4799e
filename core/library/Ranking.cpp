#include "core/library/Ranking.h"

#include "core/library/Database.h"

#include <limits>

namespace coil {
namespace {

/// Each follows an index, forwards or backwards.
QString orderClause(const RankingView& view)
{
    constexpr std::array orders{"standing %1, time_ms %1, id %1",
                                "player COLLATE NOCASE %1, standing %1, time_ms %1, id %1",
                                "length %2, time_ms %1, id %1", "time_ms %1, standing %1, id %1",
                                "date %2, id %2"};
    return QString(orders[static_cast<int>(view.order)])
        .replace("%1", view.isReversed ? "DESC" : "ASC")
        .replace("%2", view.isReversed ? "ASC" : "DESC");
}

QList<StoredGame> rankedGames(Database& database, TableId table, const RankingView& view,
                              int offset, int count)
{
    return selectGames(database,
                       "SELECT id FROM games WHERE standing IS NOT NULL AND score_table = ? "
                       "AND (? = '' OR player = ?) ORDER BY "
                           + orderClause(view) + " LIMIT ? OFFSET ?",
                       {table, view.player, view.player, count, offset});
}

using RankKey = std::array<qint64, 3>;

RankKey rankKeyOf(const StoredGame& game)
{
    return {-game.result.score, game.result.time, game.id};
}

/// Counts from each game to the next better one, and so reads the table once in all.
void fillRanks(Database& database, TableId table, QList<RankedGame>& games)
{
    std::map<RankKey, RankedGame*> bestFirst;
    for (RankedGame& game : games)
        bestFirst[rankKeyOf(game)] = &game;
    RankKey above{std::numeric_limits<qint64>::min()};
    qint64 rank = 0;
    for (const auto& [key, game] : bestFirst) {
        rank += database
                    .value("SELECT count(*) FROM games INDEXED BY by_rank "
                           "WHERE standing IS NOT NULL AND score_table = ? "
                           "AND (standing, time_ms, id) > (?, ?, ?) "
                           "AND (standing, time_ms, id) <= (?, ?, ?)",
                           {table, above[0], above[1], above[2], key[0], key[1], key[2]})
                    .toLongLong();
        game->rank = rank;
        above = key;
    }
}

} // namespace

QList<RankedGame> ranking(Database& database, const RankingView& view, int offset, int count)
{
    const TableId table = findScoreTable(database, view.table);
    QList<RankedGame> games;
    for (const StoredGame& game : rankedGames(database, table, view, offset, count))
        games << RankedGame{game};
    fillRanks(database, table, games);
    return games;
}

std::optional<StoredGame> bestGame(Database& database, const TableKey& table, const QString& player)
{
    const QList<StoredGame> best =
        rankedGames(database, findScoreTable(database, table), {.player = player}, 0, 1);
    return best.isEmpty() ? std::nullopt : std::optional(best.first());
}

qint64 rankOf(Database& database, GameId id)
{
    return database
        .value(
            "SELECT count(*) FROM games AS own JOIN games AS other USING (score_table) "
            "WHERE own.id = ? AND other.standing IS NOT NULL "
            "AND (other.standing, other.time_ms, other.id) <= (own.standing, own.time_ms, own.id)",
            {id})
        .toLongLong();
}

} // namespace coil
