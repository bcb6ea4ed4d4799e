#include "core/library/StoredGame.h"

#include "core/library/Database.h"

#include <QHash>

namespace coil {
namespace {

/// Asking for UTC directly is spelt one way in Qt 6.4 and another since.
QDateTime utcDate(qint64 msSinceEpoch)
{
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(msSinceEpoch);
}

constexpr const char* selectGameColumns = R"(
    SELECT games.id, date, name, fingerprint, player, player_kind, seats, outcome, winner, steps,
           length, score, time_ms, foods, crash, split_25, split_50, split_100, imported,
           standing IS NOT NULL, starred, title
    FROM games CROSS JOIN levels ON levels.id = games.level
               CROSS JOIN score_tables ON score_tables.id = score_table)";

StoredGame gameOfRow(const QSqlQuery& row)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    const auto nextIfAny = [&]() -> std::optional<qint64> {
        const QVariant value = next();
        return value.isNull() ? std::nullopt : std::optional(value.toLongLong());
    };
    StoredGame game{.id = next().toLongLong(),
                    .date = utcDate(next().toLongLong()),
                    .level = next().toString(),
                    .fingerprint = next().toString(),
                    .player = next().toString(),
                    .playerKind = static_cast<Seat::Kind>(next().toInt()),
                    .seats = next().toInt(),
                    .result = {.outcome = static_cast<Outcome>(next().toInt() & 3),
                               .winner = nextIfAny(),
                               .steps = next().toLongLong(),
                               .length = next().toInt(),
                               .score = next().toLongLong(),
                               .time = next().toLongLong()},
                    .foods = next().toInt(),
                    .crash = static_cast<Crash>(next().toInt()),
                    .splits = {{nextIfAny(), nextIfAny(), nextIfAny()}},
                    .isImported = next().toBool(),
                    .isRanked = next().toBool(),
                    .isStarred = next().toBool(),
                    .title = next().toString()};
    if (game.result.winner == 0)
        game.splits.times[Splits::finish] = game.result.time;
    return game;
}

} // namespace

QList<StoredGame> selectGames(Database& database, const QString& ids, const QVariantList& values)
{
    QStringList found;
    database.forEachRow(ids, values,
                        [&](const QSqlQuery& row) { found << row.value(0).toString(); });
    QHash<GameId, StoredGame> byId;
    database.forEachRow(selectGameColumns + QString(" WHERE games.id IN (%1)").arg(found.join(',')),
                        {}, [&](const QSqlQuery& row) {
                            const StoredGame game = gameOfRow(row);
                            byId.insert(game.id, game);
                        });
    QList<StoredGame> games;
    for (const QString& id : std::as_const(found))
        games << byId.value(id.toLongLong());
    return games;
}

void forEachOwnGame(Database& database, const std::function<void(const StoredGame&)>& take)
{
    constexpr int gamesAtOnce = 1000;
    const QString batch =
        selectGameColumns
        + QString(" WHERE NOT imported AND games.id > ? ORDER BY games.id LIMIT ?");
    GameId lastId = 0;
    for (int taken = gamesAtOnce; taken == gamesAtOnce; database.letWritersIn()) {
        taken = 0;
        database.forEachRow(batch, {lastId, gamesAtOnce}, [&](const QSqlQuery& row) {
            const StoredGame game = gameOfRow(row);
            lastId = game.id;
            ++taken;
            take(game);
        });
    }
}

QList<StoredGame> findGames(Database& database, const GameSearch& search, int offset, int count)
{
    constexpr int mostWords = 20;
    QString ids = search.starredOnly ? "SELECT id FROM games WHERE starred"
                                     : "SELECT id FROM games WHERE true";
    QVariantList values;
    const QStringList words =
        search.words.toCaseFolded().simplified().split(' ', Qt::SkipEmptyParts);
    for (const QString& word : words.mid(0, mostWords)) {
        ids += " AND instr(search_text, ?)";
        values << word;
    }
    return selectGames(database, ids + " ORDER BY id DESC LIMIT ? OFFSET ?",
                       values << count << offset);
}

} // namespace coil
