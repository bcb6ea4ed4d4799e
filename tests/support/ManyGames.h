#pragma once

#include "core/formats/LevelFile.h"
#include "core/library/GameStore.h"
#include "core/library/StoreFile.h"
#include "tests/support/Replays.h"

namespace coil::test {

/// Like a person: heads for the food, avoids the next cell's crash, and slips now and then.
inline Direction chaseFood(const Board& board, std::mt19937& random, unsigned stepsASlip)
{
    const Snake& snake = board.snake(0);
    Direction best = snake.heading();
    if (board.foods().empty() || random() % stepsASlip == 0)
        return best;
    int nearest = INT_MAX;
    for (int quarters = 0; quarters < 4; ++quarters) {
        const Direction turn = turnedClockwise(snake.heading(), quarters);
        const Move move = board.topology().move(snake.head(), turn, board.isBorderOpen());
        if (!move.isPossible() || board.hasSnake(move.target))
            continue;
        const Point way =
            board.map().pointOf(board.foods()[0].cell) - board.map().pointOf(move.target);
        if (const int distance = std::abs(way.x) + std::abs(way.y); distance < nearest) {
            nearest = distance;
            best = turn;
        }
    }
    return best;
}

/// Stores `played` games, most of them on the first level, each `copies` times. The players get
/// better as the months go by.
inline void storeManyGames(const StoreFile& store, int played, int copies = 1)
{
    const std::array courses{*loadCourse("gates"), *loadCourse("pocket"), *loadCourse("grid")};
    const std::array names{"Player 1", "Player 1", "玩家二", "Player 1", "<b>x</b>", "=1+1"};
    const QDateTime now = QDateTime::currentDateTimeUtc();
    std::mt19937 random(1);
    const auto fill = [&](Database& database) {
        for (int index = 0; index < played; ++index) {
            const unsigned stepsASlip = 3 + 25 * index / played;
            const Replay replay =
                record(courses[index % 10 < 3 ? index % 10 : 0], index,
                       {{.name = names[random() % names.size()]}}, 5000,
                       [&](const Board& board) { return chaseFood(board, random, stepsASlip); });
            const GameId id = addGame(
                database, NewGame::own(replay, QString::number(index),
                                       now.addSecs(-qint64(played - 1 - index) * 4 * 3600)));
            if (copies == 1)
                continue;
            database.run(
                "CREATE TEMP TABLE copies AS WITH RECURSIVE numbers(n) AS (SELECT 1 UNION "
                "ALL SELECT n + 1 FROM numbers WHERE n + 1 < ?) SELECT games.* FROM games, "
                "numbers WHERE id = ?",
                {copies, id});
            database.run("UPDATE copies SET id = id + rowid, token = token || '-' || rowid, "
                         "date = date + rowid");
            database.run("INSERT INTO games SELECT * FROM copies");
            database.run(
                "INSERT INTO records SELECT id, record FROM copies, records WHERE game = ?", {id});
            database.run("DROP TABLE copies");
        }
    };
    if (const std::optional<StoreFailure> failure = store.write(fill))
        qFatal("Cannot fill the store: %s", qPrintable(failure->cause));
}

} // namespace coil::test
