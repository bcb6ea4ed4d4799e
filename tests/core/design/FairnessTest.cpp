#include "core/design/Warnings.h"
#include "tests/support/Levels.h"
#include "tests/support/RivalGames.h"
#include "tests/support/TestRunner.h"

using namespace coil;

class FairnessTest : public QObject {
    Q_OBJECT

    /// Whether the game looks the same from two starts, as it is or in a mirror: the same turns
    /// lead to the same crashes, crossings and other starts, wherever they go.
    static bool looksAlike(const Course& course, Cell from, Cell to, bool isMirrored)
    {
        const Map& map = course.level.map;
        const auto twinOf = [&](Direction heading) {
            const int quarters = indexOf(heading) - indexOf(map[from].heading());
            return turnedClockwise(map[to].heading(), isMirrored ? -quarters : quarters);
        };
        // Where an open border lies makes no difference to a snake.
        const bool isBorderFelt = course.level.rules.border != Border::Open;
        std::vector<Cell> twins(map.cellCount(), noCell);
        twins[from] = to;
        for (std::vector<Cell> open{from}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            const Tile tile = map[cell];
            if (map[twins[cell]] != (tile.isStart() ? Tile::start(twinOf(tile.heading())) : tile))
                return false;
            for (const Direction heading : allDirections) {
                const Move move = course.topology.move(cell, heading);
                const Move twin = course.topology.move(twins[cell], twinOf(heading));
                if (move.crash != twin.crash || (isBorderFelt && move.wraps != twin.wraps))
                    return false;
                if (!move.isPossible())
                    continue;
                const Cell known = std::exchange(twins[move.target], twin.target);
                if (known == noCell)
                    open.push_back(move.target);
                else if (known != twin.target)
                    return false;
            }
        }
        return true;
    }

    static bool isSymmetric(const Course& course)
    {
        const std::vector<Cell>& starts = course.topology.starts();
        return std::all_of(starts.begin(), starts.end(), [&](Cell start) {
            return looksAlike(course, starts.front(), start, false)
                   || looksAlike(course, starts.front(), start, true);
        });
    }

private slots:
    void oneWallSpoilsASymmetry()
    {
        QVERIFY(isSymmetric(*test::courseOf("......../.>....<./......../........")));
        QVERIFY(!isSymmetric(*test::courseOf("......../.>....<./......../#.......")));
        QVERIFY(!isSymmetric(*test::courseOf("......../.>....>./......../........")));
    }

    void anArenaIsTheSameFromEverySeat_data() { test::addArenaRows(); }

    void anArenaIsTheSameFromEverySeat()
    {
        QFETCH(QString, path);
        const CoursePtr course = *loadCourse(path);
        QVERIFY(findWarnings(*course).empty());
        QVERIFY(course->topology.starts().size() >= 4);
        QVERIFY(isSymmetric(*course));
        QVERIFY(isSymmetric(*test::duelCourse(path)));
    }

    void groundEvensOutOverAMatch_data() { test::addArenaRows(); }

    void groundEvensOutOverAMatch()
    {
        QFETCH(QString, path);
        const CoursePtr course = *loadCourse(path);
        for (int snakes = 2; snakes <= std::ssize(course->topology.starts()); ++snakes) {
            const Seating seating(course, snakes);
            std::vector<int> ground(snakes);
            for (int round = 0; round < 2 * snakes; ++round) {
                for (int seat = 0; seat < snakes; ++seat)
                    ground[seat] += seating.groundIn(round)[seat];
            }
            const auto [least, most] = std::minmax_element(ground.begin(), ground.end());
            QVERIFY2(*most <= *least * 1.1,
                     qPrintable(QString("%1 snakes: %2 to %3").arg(snakes).arg(*least).arg(*most)));
        }
    }

    void lightCyclesNeverStopGrowing()
    {
        const CoursePtr course = arenaFor(*loadCourse(":/arenas/light-cycles.coil"), 2);
        test::RivalGame game(course, 1, {Rival::Strength::Veteran, Rival::Strength::Veteran});
        const int laid = game.board().snake(0).length();
        const Board& end = game.playOut();
        QVERIFY(end.isOver());
        QVERIFY(end.steps() > 100);
        QCOMPARE(end.snake(0).length(), laid + end.snake(0).moves);
        QCOMPARE(end.eatenByAll() + std::ssize(end.foods()), 0);
    }
};

COIL_TEST(FairnessTest)
#include "FairnessTest.moc"
