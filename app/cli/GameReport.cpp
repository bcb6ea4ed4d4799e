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
              + (borderOpen ? "true" : "false") + R"(,"snakes":[)" + snakes.join(',')
              + R"(],"food":[)" + foods.join(',') + "]}");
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
                   {"outcome", outcomeKeyword(result.outcome)},
                   {"steps", qint64(result.steps)},
                   {"length", result.length},
                   {"score", qint64(result.score)},
                   {"time_ms", qint64(result.time)}});
        return;
    }
    printLine(Tr::tr("%1: score %2, length %3, steps %4, time %5, seed %6")
                  .arg(outcomeText(result.outcome))
                  .arg(result.score)
                  .arg(result.length)
                  .arg(result.steps)
                  .arg(gameTimeText(result.time))
                  .arg(seed));
}

} // namespace coil::cli
