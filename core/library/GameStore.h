#pragma once

#include "core/formats/Result.h"
#include "core/library/StoredGame.h"

namespace coil {

/// Solo, wholly by a person, and with a score above zero.
bool isRankable(const std::vector<Seat>& seats, std::int64_t score);

/// A game made ready to store. That plays it through, so it is done before a lock is taken.
struct NewGame {
    /// No two stored games share a token, so adding one again does no harm.
    static NewGame own(const Replay& replay, const QString& token, const QDateTime& date);
    /// The replay must have been verified.
    static NewGame imported(const Replay& replay);

    QVariantMap columns;
    CoursePtr course;
    QString daily;
    QByteArray record;
};

GameId addGame(Database& database, const NewGame& game);
Result<Replay> loadGame(Database& database, GameId id);

void starGame(Database& database, GameId id, bool isStarred);
void setGameTitle(Database& database, GameId id, const QString& title);
void setGamePlayer(Database& database, GameId id, const QString& player);

/// A deleted game can be restored until it is forgotten.
void deleteGame(Database& database, GameId id);
void restoreGame(Database& database, GameId id);
void forgetDeletedGame(Database& database, GameId id);
void forgetGamesDeletedBefore(Database& database, const QDateTime& date);

} // namespace coil
