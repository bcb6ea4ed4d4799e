#pragma once

#include "core/library/ScoreTable.h"
#include "core/library/StoredGame.h"

namespace coil {

struct RankedGame : StoredGame {
    qint64 rank = 0; ///< From 1, among all players, however the list is sorted or filtered.
};

struct RankingView {
    /// Rank is by score, then the faster game, then the earlier. The others begin with the first
    /// letter, the longest snake, the shortest time and the latest date.
    enum class Order : std::uint8_t { Rank, Player, Length, Time, Date };

    TableKey table;
    QString player; ///< Empty for everyone.
    Order order = Order::Rank;
    bool isReversed = false;
};

QList<RankedGame> ranking(Database& database, const RankingView& view, int offset, int count);

/// The first of a table's ranked games, or of one player's.
std::optional<StoredGame> bestGame(Database& database, const TableKey& table,
                                   const QString& player = {});

/// 0 if the game is not ranked.
qint64 rankOf(Database& database, GameId id);

} // namespace coil
