#include "app/cli/GameReport.h"

#include "app/cli/Console.h"
#include "core/formats/GameText.h"
#include "core/formats/Tr.h"

#include <QByteArrayList>

namespace coil::cli {
namespace {

QByteArray cellJson(const Board& board, Cell cell)
{
    const Point point = board.map().pointOf(cell);
    return '[' + QByteArray::number(point.x) + ',' + QByteArray::number(point.y) + ']';
}

QByteArray listJson(const char* key, const QByteArrayList& values)
{
    return ",\"" + (key + ("\":[" + values.join(','))) + ']';
}

/// Only for the rules that are on, so that other levels' traces stay as scripts know them.
QByteArray itemsJson(const Board& board)
{
    const auto ofKind = [&](const char* key, Item::Kind kind, int rule) {
        QByteArrayList cells;
        for (const Item& item : board.items()) {
            if (item.kind == kind)
                cells << cellJson(board, item.cell);
        }
        return rule > 0 ? listJson(key, cells) : QByteArray();
    };
    const Rules& rules = board.rules();
    QByteArrayList walls;
    for (const Cell cell : board.risenWalls())
        walls << cellJson(board, cell);
    return ofKind("bonus", Item::Kind::Bonus, rules.bonusEvery)
           + ofKind("shrink", Item::Kind::Shrink, rules.shrinkEvery)
           + ofKind("poison", Item::Kind::Poison, rules.poisonFood)
           + ofKind("cracks", Item::Kind::Crack, rules.risingWalls)
           + (rules.risingWalls > 0 ? listJson("walls", walls) : QByteArray());
}

// Not QJsonObject, which would sort "step" to the end of a line that people read by it.
void printTraceLine(const Board& board, bool borderOpen)
{
    QByteArrayList snakes;
    for (const Snake& snake : board.snakes())
        snakes << R"({"head":)" + cellJson(board, snake.head()) + R"(,"heading":")"
                      + letterOf(snake.heading()) + R"(","length":)"
                      + QByteArray::number(snake.length()) + '}';
    QByteArrayList foods;
    for (const Food& food : board.foods())
        foods << cellJson(board, food.cell);
    printLine(R"({"step":)" + QByteArray::number(qint64(board.steps())) + R"(,"open":)"
              + (borderOpen ? "true" : "false") + listJson("snakes", snakes)
              + listJson("food", foods) + itemsJson(board) + '}');
}

} // namespace

void printTrace(const Replay& replay)
{
    Game game = replay.start();
    printTraceLine(game.board(), game.board().isBorderOpen());
    for (const Turns turns : replay.turns) {
        const StepEvents events = game.step(turns);
        printTraceLine(game.board(), events.borderOpen);
    }
}

void printResult(Seed seed, const GameResult& result, bool asJson)
{
    if (asJson) {
        printJson({{"seed", qint64(seed)},
                   {"outcome", outcomeKeyword(result)},
                   {"steps", qint64(result.steps)},
                   {"length", result.length},
                   {"score", qint64(result.score)},
                   {"time_ms", qint64(result.time)}});
        return;
    }
    printLine(Tr::tr("%1: score %2, length %3, steps %4, time %5, seed %6")
                  .arg(outcomeText(result))
                  .arg(result.score)
                  .arg(result.length)
                  .arg(result.steps)
                  .arg(gameTimeText(result.time))
                  .arg(seed));
}

} // namespace coil::cli
