#include "tests/support/Levels.h"

#include "core/formats/LevelFile.h"

namespace coil::test {
namespace {

ParsedLevel parsedOrFatal(QString text)
{
    const Result<ParsedLevel> parsed = parseLevel(text.replace('/', '\n'));
    if (!parsed)
        qFatal("%s", qPrintable(parsed.error().toString()));
    return *parsed;
}

Level randomLevel(std::mt19937& random, int mostStarts)
{
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    Level level;
    level.rules = {.border = static_cast<Border>(below(3)),
                   .borderPeriodMs = 500 + 250 * below(8),
                   .stepMs = 20 + below(300),
                   .speedupMs = below(2) * below(20),
                   .length = 1 + below(6),
                   .growth = 1 + below(2) * below(4),
                   .points = 1 + below(20),
                   .food = 1 + below(4),
                   .foodPeriodMs = below(2) * (400 + below(1000)),
                   .tail = static_cast<Tail>(below(2)),
                   .goal = below(2) * below(30)};
    const int width = 2 + below(12);
    level.map = Map(width, 2 + below(12));
    const auto scatter = [&](Tile tile) { level.map.set(below(level.map.cellCount()), tile); };
    for (int walls = below(1 + level.map.cellCount() / 5); walls > 0; --walls)
        scatter(Tile::wall());
    for (int letter = below(3); letter > 0; --letter) {
        scatter(Tile::portal(letter));
        scatter(below(2) ? Tile::portal(letter) : Tile::portalExit(letter));
    }
    for (int foods = below(3); foods > 0; --foods)
        scatter(Tile::food());
    for (int starts = 1 + below(mostStarts); starts > 0; --starts)
        scatter(Tile::start(allDirections[below(4)]));
    return level;
}

} // namespace

Level levelOf(const QString& text)
{
    return parsedOrFatal(text).level;
}

CoursePtr courseOf(const QString& text)
{
    const Result<CoursePtr> course = playableCourse(parsedOrFatal(text));
    if (!course)
        qFatal("%s", qPrintable(course.error().toString()));
    return *course;
}

Level emptyLevel(int width, int height, const Rules& rules)
{
    Level level{.rules = rules, .map = Map(width, height)};
    level.map.set(0, Tile::start(Direction::Right));
    return level;
}

CoursePtr randomCourse(std::mt19937& random, int mostStarts)
{
    for (;;) {
        if (CoursePtr course = makeCourse(randomLevel(random, mostStarts));
            findFaults(*course).empty())
            return course;
    }
}

void play(Game& game, const QString& moves)
{
    const QByteArray letters = moves.toLatin1().replace(' ', "");
    for (qsizetype next = 0; next < letters.size() && !game.board().isOver();) {
        Turns turns;
        for (int seat = 0; seat < game.board().seats(); ++seat)
            turns.set(seat, directionOfLetter(letters[next++]).value());
        game.step(turns);
    }
}

Turns wander(const Board& board, std::mt19937& random)
{
    Turns turns;
    for (int seat = 0; seat < board.seats(); ++seat) {
        const Direction first = allDirections[random() % 4];
        for (int quarters = 0; quarters < 4; ++quarters) {
            turns.set(seat, turnedClockwise(first, quarters));
            const Move move =
                board.topology().move(board.snake(seat).head(), turns[seat], board.isBorderOpen());
            if (move.isPossible() && !board.hasSnake(move.target) && !board.isObstacle(move.target))
                break;
        }
    }
    return turns;
}

Direction cycleMove(const Board& board)
{
    const Map& map = board.map();
    const Point head = map.pointOf(board.snake(0).head());
    if (head.x == 0)
        return head.y == 0 ? Direction::Right : Direction::Up;
    if (head.y % 2 == 0)
        return head.x == map.width() - 1 ? Direction::Down : Direction::Right;
    return head.x == 1 && head.y < map.height() - 1 ? Direction::Down : Direction::Left;
}

QString picture(const Board& board)
{
    QString text;
    for (Cell cell = 0; cell < board.map().cellCount(); ++cell) {
        if (cell > 0 && cell % board.map().width() == 0)
            text += '/';
        if (board.hasSnake(cell)) {
            const Snake& snake = board.snake(board.seatAt(cell));
            text += snake.head() == cell ? Tile::start(snake.heading()).symbol()
                                         : char('1' + board.seatAt(cell));
        } else if (board.hasFood(cell)) {
            text += '*';
        } else {
            text += board.map()[cell].isFloor() ? '.' : board.map()[cell].symbol();
        }
    }
    return text;
}

} // namespace coil::test
