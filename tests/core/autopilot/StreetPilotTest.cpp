#include "core/autopilot/streets/StreetPilot.h"

#include "core/autopilot/streets/Recovery.h"
#include "core/formats/LevelFile.h"
#include "tests/core/autopilot/Flights.h"
#include "tests/support/Pilots.h"
#include "tests/support/TestRunner.h"

#include <QTest>

using namespace coil;
using namespace coil::test;

namespace {

enum class Spite : std::uint8_t { AtTheHead, InNooks, BehindTheTail, FarAway, Mixed };

/// The free cell where food is most in the way.
Cell spitefulCell(const Board& board, Spite spite, std::mt19937& random)
{
    const Snake& snake = board.snake(0);
    const auto distance = [&](Cell from, Cell to) {
        const Point way = board.map().pointOf(to) - board.map().pointOf(from);
        return std::abs(way.x) + std::abs(way.y);
    };
    const auto freeBeside = [&](Cell cell) {
        return static_cast<int>(
            std::count_if(allDirections.begin(), allDirections.end(), [&](Direction side) {
                const Move move = board.topology().move(cell, side);
                return move.isPossible() && !board.hasSnake(move.target);
            }));
    };
    const std::size_t kind = spite == Spite::Mixed ? random() % 4 : static_cast<unsigned>(spite);
    std::vector<std::tuple<int, unsigned, Cell>> ranked;
    for (int index = 0; index < board.freeCells().size(); ++index) {
        const Cell cell = board.freeCells().nth(index);
        const int fromHead = distance(snake.head(), cell);
        const std::array ranks{fromHead, freeBeside(cell), distance(snake.tail(), cell), -fromHead};
        ranked.emplace_back(ranks[kind], random(), cell);
    }
    return std::get<2>(*std::min_element(ranked.begin(), ranked.end()));
}

/// Flies the street pilot's plans, with food placed by an enemy and the planner starved of nodes
/// in so many plans of a hundred.
Outcome outcomeAgainst(const CoursePtr& course, Spite spite, unsigned failures, unsigned seed)
{
    std::mt19937 random(seed);
    Board board(course, 1);
    Recovery recovery(board);
    StreetPilot pilot(*recovery.soundStreets(board));
    const std::int64_t cells = board.room();
    while (!board.isOver() && board.steps() < 4 * cells * cells) {
        while (std::ssize(board.foods()) < board.rules().food && board.freeCells().size() > 0)
            board.addFood(spitefulCell(board, spite, random));
        const int fewNodes = random() % 2 == 0 ? 0 : static_cast<int>(random() % (20 * cells));
        const bool fails = random() % 100 < failures;
        const std::optional<Plan> plan =
            pilot.plan(board, Budget(fails ? fewNodes : StreetPilot::nodesPerPlan));
        if (!plan)
            break;
        for (int step = 0; step < plan->firmSteps && !board.isOver(); ++step)
            Step::take(board, Turns(plan->route[step].heading));
    }
    return board.outcome();
}

/// An empty level for each cell and heading that a snake could start with.
std::vector<CoursePtr> withEveryStart(int width, int height, const Rules& rules)
{
    std::vector<CoursePtr> courses;
    for (Cell cell = 0; cell < width * height; ++cell) {
        for (const Direction heading : allDirections) {
            Level level{.rules = rules, .map = Map(width, height)};
            level.map.set(cell, Tile::start(heading));
            courses.push_back(makeCourse(std::move(level)));
        }
    }
    return courses;
}

} // namespace

class StreetPilotTest : public QObject {
    Q_OBJECT

private slots:
    void fillsEveryRectangleFromEveryStart_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("shortestSide");
        QTest::newRow("solid") << Rules{.length = 1} << 2;
        QTest::newRow("open") << Rules{.border = Border::Open, .length = 1} << 2;
        QTest::newRow("timed") << Rules{.border = Border::Timed, .borderPeriodMs = 700, .length = 1}
                               << 2;
        QTest::newRow("a body") << Rules{.length = 3} << 4;
        QTest::newRow("three foods") << Rules{.length = 1, .food = 3} << 2;
        QTest::newRow("food everywhere")
            << Rules{.border = Border::Open, .length = 1, .food = 1000} << 2;
        QTest::newRow("food by the clock")
            << Rules{.border = Border::Timed, .length = 1, .food = 4, .foodPeriodMs = 420} << 2;
    }

    void fillsEveryRectangleFromEveryStart()
    {
        QFETCH(Rules, rules);
        QFETCH(int, shortestSide);
        Seed seed = 0;
        for (int width = shortestSide; width <= 7; ++width) {
            for (int height = shortestSide; height <= 5; ++height) {
                rules.tail = width * height % 2 == 1 ? Tail::Passable : Tail::Solid;
                for (const CoursePtr& course : withEveryStart(width, height, rules)) {
                    const Game game(course, ++seed);
                    const Flight flight = fly(game);
                    QVERIFY2(flight.isWon() && flight.certainSince && !flight.tookPromiseBack,
                             qPrintable(picture(game.board())));
                }
            }
        }
    }

    void survivesHostileFoodAndAFailingPlanner_data()
    {
        QTest::addColumn<CoursePtr>("course");
        const auto add = [](const char* name, int width, int height, const Rules& rules) {
            QTest::newRow(name) << makeCourse(emptyLevel(width, height, rules));
        };
        add("even", 10, 10, {.length = 1, .tail = Tail::Solid});
        add("an odd side", 9, 8, {.length = 1, .tail = Tail::Solid});
        add("odd by odd", 7, 9, {.length = 1});
        add("open", 8, 8, {.border = Border::Open, .length = 1, .tail = Tail::Solid});
        add("timed", 10, 7, {.border = Border::Timed, .borderPeriodMs = 1500, .length = 1});
        add("five foods", 8, 8, {.length = 1, .food = 5, .tail = Tail::Solid});
        add("growth", 10, 10, {.length = 1, .growth = 3, .tail = Tail::Solid});
    }

    void survivesHostileFoodAndAFailingPlanner()
    {
        QFETCH(CoursePtr, course);
        using enum Spite;
        for (const Spite spite : {AtTheHead, InNooks, BehindTheTail, FarAway, Mixed}) {
            for (const unsigned failures : {0, 20, 60, 100}) {
                for (unsigned seed = 0; seed < 2; ++seed)
                    QCOMPARE(outcomeAgainst(course, spite, failures, seed), Outcome::Won);
            }
        }
    }

    void takesFewSteps()
    {
        constexpr int games = 400;
        const CoursePtr course = standardTest(10);
        std::int64_t steps = 0;
        for (Seed seed = 1; seed <= games; ++seed) {
            const Flight flight = fly({course, seed});
            QVERIFY(flight.isWon());
            steps += flight.board.steps();
        }
        QCOMPARE_LE(steps / games, 915);
    }

    void isSureOfTheClassicLevels()
    {
        for (const char* name : {"pocket", "feast", "grid", "gates", "classic"}) {
            const Flight flight = fly({*loadCourse(name), 1});
            QVERIFY2(flight.isWon() && flight.certainSince == 0 && !flight.tookPromiseBack, name);
        }
    }

    void takesAShortcutThroughAnOpenWall_data()
    {
        QTest::addColumn<QString>("border");
        QTest::addColumn<bool>("crosses");
        QTest::newRow("open") << "border: open" << true;
        QTest::newRow("open in time") << "border: timed/border-period: 0.28" << true;
        QTest::newRow("shut until too late") << "border: timed/border-period: 60" << false;
    }

    void takesAShortcutThroughAnOpenWall()
    {
        QFETCH(QString, border);
        QFETCH(bool, crosses);
        const QString floor = "/" + QString(24, '.');
        const Flight flight = fly({courseOf(border + "/goal: 1" + floor.repeated(2)
                                            + "/...*.................>.." + floor.repeated(3)),
                                   1});
        QVERIFY(flight.isWon());
        QCOMPARE(flight.jumps > 0, crosses);
        QCOMPARE(flight.board.steps() < 18, crosses);
    }

    void goesRoundShrinkingFoodToFillTheBoard()
    {
        const Rules rules{.shrinkEvery = 2};
        QVERIFY(fly({makeCourse(emptyLevel(12, 12, rules)), 1}, 3000).isWon());
    }

    void promisesOnlyWhatTheRulesAllow_data()
    {
        QTest::addColumn<QString>("level");
        QTest::addColumn<bool>("isCertain");
        const QString odd = "/..>../...../...../...../.....";
        const QString even = "/..>..../......./......./......./......./.......";
        QTest::newRow("odd by odd, a solid tail") << "tail: solid" + odd << false;
        QTest::newRow("the same with an open border") << "tail: solid/border: open" + odd << true;
        QTest::newRow("the same with a near goal") << "tail: solid/goal: 20" + odd << true;
        QTest::newRow("walls that keep to the blocks")
            << "..>...../......../..##..##/..##..##/......../........" << true;
        QTest::newRow("a wall that does not") << "..>.../....../..#.../......" << false;
        QTest::newRow("bonuses") << "bonus-every: 1" + even << true;
        QTest::newRow("less shrinking than growth") << "shrink-every: 4" + even << true;
        QTest::newRow("more shrinking than growth") << "shrink-every: 2" + even << false;
        QTest::newRow("poison") << "poison-food: 1" + even << false;
    }

    void promisesOnlyWhatTheRulesAllow()
    {
        QFETCH(QString, level);
        QFETCH(bool, isCertain);
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Flight flight = fly({courseOf(level), seed}, 2000);
            QCOMPARE(flight.certainSince == 0, isCertain);
            QVERIFY(!flight.tookPromiseBack);
            QVERIFY(flight.isWon() || !flight.certainSince);
        }
    }
};

COIL_TEST(StreetPilotTest)
#include "StreetPilotTest.moc"
