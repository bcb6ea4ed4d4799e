#include "tests/fuzz/Properties.h"

#include "core/design/Warnings.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/ProblemText.h"
#include "core/formats/ReplayFile.h"
#include "core/formats/TextFile.h"
#include "tests/support/Replays.h"

namespace coil::fuzz {
namespace {

Result<ParsedLevel> readWith(Result<ParsedLevel> (*parse)(const QString&), const QByteArray& bytes)
{
    const Result<QString> text = decodeText(bytes);
    return text ? parse(*text) : text.error();
}

void checkIsCopy(const Level& copy, const Level& level)
{
    require(std::tie(copy.name, copy.author, copy.rules, copy.map)
                == std::tie(level.name, level.author, level.rules, level.map),
            "a level reads back the same");
    // Comments move with their keys, which are sorted, or left out at their defaults.
    require(std::ranges::is_permutation(copy.comments, level.comments, {}, &Comment::text,
                                        &Comment::text),
            "no comment is lost");
}

void checkLevelReadsBack(const Level& level)
{
    const Result<ParsedLevel> again = readWith(parseLevel, levelText(level));
    require(bool(again), "a level that was written can be read");
    checkIsCopy(again->level, level);
}

void checkProblemsAreWorded(const std::vector<Problem>& problems, const ParsedLevel& parsed)
{
    for (const Problem& problem : problems)
        require(!locate(problem, parsed).cause.isEmpty(), "a problem has words");
}

void checkPlays(const CoursePtr& course)
{
    const Replay replay = wanderOn(course);
    const Result<Game> game = verifyReplay(replay);
    require(bool(game), "a game plays the same twice");
    const Board& board = game->board();
    for (const Food& food : board.foods())
        require(board.topology().isInArena(food.cell), "food is in the arena");
    for (const Snake& snake : board.snakes()) {
        for (const Segment& segment : snake.body)
            require(board.map()[segment.cell].isFloor(), "a snake lies on floor");
    }
}

} // namespace

void require(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}

void checkLevelReader(Result<ParsedLevel> (*parse)(const QString&), const QByteArray& bytes)
{
    const Result<ParsedLevel> parsed = readWith(parse, bytes);
    if (!parsed) {
        require(!parsed.error().cause.isEmpty(), "a refusal has a cause");
        require(parsed.error().place.line <= bytes.count('\n') + bytes.count('\r') + 1,
                "a refusal points into the file");
        return;
    }
    checkLevelReadsBack(parsed->level);
    const CoursePtr course = makeCourse(parsed->level);
    const std::vector<Problem> faults = findFaults(*course);
    checkProblemsAreWorded(faults, *parsed);
    checkProblemsAreWorded(findWarnings(*course), *parsed);
    if (faults.empty())
        checkPlays(course);
}

void checkReplayReadsBack(const Replay& replay)
{
    const Result<Replay> again = parseReplay(replayBytes(replay));
    require(bool(again), "a replay that was written can be read");
    checkIsCopy(again->course->level, replay.course->level);
    Replay copy = *again;
    copy.course = replay.course;
    require(test::isSameReplay(copy, replay), "a replay reads back the same");
}

Replay wanderOn(const CoursePtr& course)
{
    constexpr int steps = 100;
    std::mt19937 random(1);
    const std::vector<Seat> seats(course->topology.starts().size(), {.name = "Player"});
    return test::record(course, 1, seats, steps,
                        [&](const Board& board) { return test::wander(board, random); });
}

} // namespace coil::fuzz
