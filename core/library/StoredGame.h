#pragma once

#include "core/game/Replay.h"
#include "core/game/Splits.h"

#include <QDateTime>
#include <QList>

namespace coil {

class Database;

using GameId = qint64;

/// What lists and tables show of a game. Player, foods, crash and splits are the first seat's.
struct StoredGame {
    GameId id = 0;
    QDateTime date;
    QString level;
    QString fingerprint;
    QString player;
    Seat::Kind playerKind = Seat::Kind::Person;
    int seats = 1;
    GameResult result;
    int foods = 0;
    Crash crash = Crash::None;
    Splits splits;
    bool isImported = false;
    bool isRanked = false;
    bool isStarred = false;
    QString title; ///< Empty unless the player gave one.
};

/// The games whose ids the statement `ids` selects, in its order.
QList<StoredGame> selectGames(Database& database, const QString& ids, const QVariantList& values);

/// All but the imported games, oldest first. Within `Database::read()`; it lets writers in on the
/// way, so that a game that ends meanwhile need not wait.
void forEachOwnGame(Database& database, const std::function<void(const StoredGame&)>& take);

struct GameSearch {
    QString words; ///< Each must be in the title, the level's name or the player's.
    bool starredOnly = false;
};

/// Newest first.
QList<StoredGame> findGames(Database& database, const GameSearch& search, int offset, int count);

} // namespace coil
