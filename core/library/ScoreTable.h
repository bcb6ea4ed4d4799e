#pragma once

#include "core/game/Course.h"

#include <QStringList>

namespace coil {

class Database;

using TableId = qint64;

/// Which games are compared with each other.
struct TableKey {
    QString fingerprint;
    QString daily; ///< As in a replay.

    friend bool operator==(const TableKey&, const TableKey&) = default;
};

struct ScoreTable {
    TableKey key;
    QString level; ///< The name that the level had when it was last played.
    Rules rules;
    /// From 1, among tables that would otherwise look the same, as after a wall was moved.
    int edition = 1;
    TableId id = 0; ///< 0 for a table that has no games yet.

    /// Such as "Maze", "Maze, version 2" or "Daily challenge 2027-01-31".
    QString title() const;
    /// The title with the goal, border and speed.
    QString label() const;
};

/// Finds the table, or makes it.
TableId storeScoreTable(Database& database, const TableKey& key, const Rules& rules,
                        qint64 levelId);

/// 0 if there is none.
TableId findScoreTable(Database& database, const TableKey& key);

/// The tables in which a person has played alone, the latest first. A match has none to show: each
/// seating of its arena has another fingerprint.
QList<ScoreTable> playedTables(Database& database);

/// The level of a table, even if its file has since changed or gone. Null if there is none.
CoursePtr courseOfTable(Database& database, TableId table);

/// The people who have played in a table or, for 0, in any; sorted.
QStringList playersOf(Database& database, TableId table);

} // namespace coil
