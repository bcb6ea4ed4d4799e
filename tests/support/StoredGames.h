#pragma once

#include "core/formats/LevelWriter.h"
#include "core/library/GameStore.h"
#include "core/library/ScoreTable.h"
#include "core/library/StoreFile.h"
#include "tests/support/Replays.h"

#include <QUuid>

namespace coil::test {

/// Going right eats a food a step and then crashes, which gives 40 points.
inline constexpr const char* larderLevel = "name: Larder/length: 1/>****/...../.....";

/// The query's answer; the store must be readable.
template <typename Query>
auto readStore(const StoreFile& store, Query query)
{
    std::invoke_result_t<Query, Database&> answer{};
    if (const auto failure = store.read([&](Database& database) { answer = query(database); }))
        qFatal("Cannot read the store: %s", qPrintable(failure->cause));
    return answer;
}

inline GameId storeGame(const StoreFile& store, const NewGame& game)
{
    GameId id = 0;
    if (const auto failure = store.write([&](Database& database) { id = addGame(database, game); }))
        qFatal("Cannot write the store: %s", qPrintable(failure->cause));
    return id;
}

inline GameId storeGame(const StoreFile& store, const Replay& replay)
{
    return storeGame(store, NewGame::own(replay, QUuid::createUuid().toString(),
                                         QDateTime::currentDateTimeUtc()));
}

/// Newest first.
inline QList<StoredGame> gamesIn(const StoreFile& store, const GameSearch& search = {})
{
    return readStore(store,
                     [&](Database& database) { return findGames(database, search, 0, 1000); });
}

inline TableKey tableOf(const QString& level)
{
    return {fingerprintOf(levelOf(level))};
}

} // namespace coil::test
