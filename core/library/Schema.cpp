#include "core/library/Schema.h"

#include "core/formats/Tr.h"

namespace coil {
namespace {

constexpr int coilApplicationId = 0x436f696c; // "Coil"

// docs/scores.md explains the columns. Rows of `games` are narrow, and each order of the
// high scores has an index, so that no view has to sort all games.
constexpr const char* schemaStatements = R"(
CREATE TABLE levels (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    name TEXT NOT NULL,
    text BLOB NOT NULL);
CREATE TABLE score_tables (
    id INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    daily TEXT NOT NULL,
    rules TEXT NOT NULL,
    level INTEGER NOT NULL REFERENCES levels,
    last_played INTEGER,
    UNIQUE (fingerprint, daily));
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token TEXT NOT NULL UNIQUE,
    date INTEGER NOT NULL,
    score_table INTEGER NOT NULL REFERENCES score_tables,
    level INTEGER NOT NULL REFERENCES levels,
    player TEXT NOT NULL,
    player_kind INTEGER NOT NULL,
    seats INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    standing INTEGER,
    outcome INTEGER NOT NULL,
    winner INTEGER,
    score INTEGER NOT NULL,
    length INTEGER NOT NULL,
    foods INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    crash INTEGER NOT NULL,
    crash_cell INTEGER,
    split_25 INTEGER,
    split_50 INTEGER,
    split_100 INTEGER,
    starred INTEGER NOT NULL DEFAULT 0,
    title TEXT NOT NULL DEFAULT '',
    search_text TEXT NOT NULL DEFAULT '');
CREATE TABLE deleted_games AS SELECT *, date AS deleted FROM games;
CREATE TABLE records (
    game INTEGER PRIMARY KEY,
    record BLOB NOT NULL);
CREATE INDEX by_rank ON games (score_table, standing, time_ms, id, player)
    WHERE standing IS NOT NULL;
CREATE INDEX by_player ON games (score_table, player COLLATE NOCASE, standing, time_ms, id)
    WHERE standing IS NOT NULL;
CREATE INDEX by_length ON games (score_table, length DESC, time_ms, id, player)
    WHERE standing IS NOT NULL;
CREATE INDEX by_time ON games (score_table, time_ms, standing, id, player)
    WHERE standing IS NOT NULL;
CREATE INDEX by_date ON games (score_table, date, id, player)
    WHERE standing IS NOT NULL;
CREATE INDEX for_tallies
    ON games (score_table, player, crash, crash_cell, winner, foods, time_ms, length, score)
    WHERE counted;
CREATE INDEX for_distribution ON games (score, score_table, player)
    WHERE counted
)";

} // namespace

bool hasSchema(Database& database)
{
    if (database.value("SELECT count(*) FROM sqlite_master").toInt() == 0)
        return false;
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > schemaVersion)
        database.fail({StoreFailure::Kind::Newer, Tr::tr("it is from a newer version of Coil")});
    else if (version < 1 || database.value("PRAGMA application_id").toInt() != coilApplicationId)
        database.fail({StoreFailure::Kind::Damaged, Tr::tr("it is not Coil's database")});
    return !database.failure();
}

void createSchema(Database& database)
{
    for (const QString& statement : QString(schemaStatements).split(';'))
        database.run(statement.trimmed());
    database.run(QString("PRAGMA application_id = %1").arg(coilApplicationId));
    database.run(QString("PRAGMA user_version = %1").arg(schemaVersion));
}

} // namespace coil
