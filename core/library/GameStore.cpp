#include "core/library/GameStore.h"

#include "core/formats/LevelWriter.h"
#include "core/formats/ReplayFile.h"
#include "core/formats/ReplayRecord.h"
#include "core/formats/Tr.h"
#include "core/library/Database.h"
#include "core/library/ScoreTable.h"

#include <QCryptographicHash>

namespace coil {
namespace {

template <typename Number>
QVariant numberOrNull(const std::optional<Number>& number)
{
    return number ? QVariant(qint64(*number)) : QVariant();
}

QByteArray digestOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

qint64 storeLevel(Database& database, const Level& level)
{
    const QByteArray text = levelText(level);
    const QByteArray digest = digestOf(text);
    if (const QVariant id = database.value("SELECT id FROM levels WHERE digest = ?", {digest});
        id.isValid())
        return id.toLongLong();
    return database.insert(
        "levels",
        {{"digest", digest}, {"name", QString::fromStdString(level.name)}, {"text", text}});
}

/// SQLite folds the case of ASCII only.
void updateSearchText(Database& database, GameId id)
{
    const QVariant text = database.value("SELECT title || ' ' || name || ' ' || player FROM games "
                                         "JOIN levels ON levels.id = level WHERE games.id = ?",
                                         {id});
    database.run("UPDATE games SET search_text = ? WHERE id = ?",
                 {text.toString().toCaseFolded(), id});
}

void forgetDeletedGames(Database& database, const QString& condition, const QVariant& value)
{
    const QString games = "FROM deleted_games WHERE " + condition;
    database.run("DELETE FROM records WHERE game IN (SELECT id " + games + ")", {value});
    database.run("DELETE " + games, {value});
}

} // namespace

bool isRankable(const std::vector<Seat>& seats, std::int64_t score)
{
    return seats.size() == 1 && seats.front().kind == Seat::Kind::Person && score > 0;
}

NewGame NewGame::own(const Replay& replay, const QString& token, const QDateTime& date)
{
    Game game = replay.start();
    const Splits splits = playForSplits(replay, game);
    const Snake& snake = game.board().snake(0);
    const GameResult result = GameResult::of(game.board());
    const Seat& seat = replay.seats.front();
    return {
        {{"token", token},
         {"date", date.toMSecsSinceEpoch()},
         {"player", QString::fromStdString(seat.name)},
         {"player_kind", static_cast<int>(seat.kind)},
         {"seats", int(replay.seats.size())},
         {"imported", false},
         {"counted", seat.kind == Seat::Kind::Person},
         {"standing", isRankable(replay.seats, result.score) ? -qint64(result.score) : QVariant()},
         {"outcome", static_cast<int>(result.outcome)},
         {"winner", numberOrNull(result.winner)},
         {"score", qint64(result.score)},
         {"length", result.length},
         {"foods", snake.eaten},
         {"steps", qint64(result.steps)},
         {"time_ms", qint64(result.time)},
         {"crash", static_cast<int>(snake.crash)},
         {"crash_cell", snake.isAlive() ? QVariant() : snake.head()},
         {"split_25", numberOrNull(splits.times[0])},
         {"split_50", numberOrNull(splits.times[1])},
         {"split_100", numberOrNull(splits.times[2])}},
        replay.course,
        QString::fromStdString(replay.daily),
        replayRecord(replay)};
}

NewGame NewGame::imported(const Replay& replay)
{
    NewGame game =
        own(replay, digestOf(replayBytes(replay)).toHex(), QDateTime::currentDateTimeUtc());
    game.columns.insert({{"imported", true}, {"counted", false}, {"standing", QVariant()}});
    return game;
}

GameId addGame(Database& database, const NewGame& game)
{
    const QVariant known =
        database.value("SELECT id FROM games WHERE token = ?", {game.columns["token"]});
    if (known.isValid())
        return known.toLongLong();

    const Level& level = game.course->level;
    const qint64 levelId = storeLevel(database, level);
    const TableId table =
        storeScoreTable(database, {fingerprintOf(level), game.daily}, level.rules, levelId);
    if (game.columns["counted"].toBool())
        database.run("UPDATE score_tables SET level = ?, last_played = ? WHERE id = ?",
                     {levelId, game.columns["date"], table});

    QVariantMap columns = game.columns;
    columns.insert({{"level", levelId}, {"score_table", table}});
    const GameId id = database.insert("games", columns);
    database.insert("records", {{"game", id}, {"record", game.record}});
    updateSearchText(database, id);
    return id;
}

Result<Replay> loadGame(Database& database, GameId id)
{
    Result<Replay> replay = Error{Tr::tr("the game is no longer stored")};
    database.forEachRow("SELECT record, text, player FROM games JOIN records ON game = games.id "
                        "JOIN levels ON levels.id = level WHERE games.id = ?",
                        {id}, [&](const QSqlQuery& row) {
                            replay = parseReplayRecord(row.value(0).toByteArray(),
                                                       row.value(1).toByteArray());
                            if (replay)
                                replay->seats.front().name = row.value(2).toString().toStdString();
                        });
    return replay;
}

void starGame(Database& database, GameId id, bool isStarred)
{
    database.run("UPDATE games SET starred = ? WHERE id = ?", {isStarred, id});
}

void setGameTitle(Database& database, GameId id, const QString& title)
{
    database.run("UPDATE games SET title = ? WHERE id = ?", {title, id});
    updateSearchText(database, id);
}

void setGamePlayer(Database& database, GameId id, const QString& player)
{
    database.run("UPDATE games SET player = ? WHERE id = ?", {player, id});
    updateSearchText(database, id);
}

void deleteGame(Database& database, GameId id)
{
    database.run("INSERT INTO deleted_games SELECT *, ? FROM games WHERE id = ?",
                 {QDateTime::currentMSecsSinceEpoch(), id});
    database.run("DELETE FROM games WHERE id = ?", {id});
}

void restoreGame(Database& database, GameId id)
{
    const QString columns =
        database.value("SELECT group_concat(name) FROM pragma_table_info('games')").toString();
    // A replay that was imported again since its deletion is already back.
    database.run(
        QString("INSERT OR IGNORE INTO games (%1) SELECT %1 FROM deleted_games WHERE id = ?")
            .arg(columns),
        {id});
    database.run("DELETE FROM deleted_games WHERE id = ?", {id});
}

void forgetDeletedGame(Database& database, GameId id)
{
    forgetDeletedGames(database, "id = ?", id);
}

void forgetGamesDeletedBefore(Database& database, const QDateTime& date)
{
    forgetDeletedGames(database, "deleted < ?", date.toMSecsSinceEpoch());
}

} // namespace coil
