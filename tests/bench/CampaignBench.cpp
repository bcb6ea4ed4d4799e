#include "core/autopilot/AutopilotGame.h"
#include "core/campaign/Campaign.h"
#include "core/campaign/Medals.h"
#include "tests/support/TestRunner.h"

#include <QTest>

#include <cmath>

using namespace coil;

/// Prints the table in docs/campaign.md: what the pars come from, and how hard each level is.
class CampaignBench : public QObject {
    Q_OBJECT

    static bool crashes(Board board, Direction turn)
    {
        return Step::take(board, Turns(turn)).crashed;
    }

    /// The turns that would be fatal a step late, plus those that would be a step early.
    static int fatalSlipsIn(const Replay& replay)
    {
        Game game = replay.start();
        Board before = game.board();
        int slips = 0;
        for (const Turns turns : replay.turns) {
            const Board now = game.board();
            game.step(turns);
            const Direction straight = now.snake(0).heading();
            if (const Direction turn = game.board().snake(0).heading(); turn != straight)
                slips += int(crashes(now, straight)) + int(crashes(before, turn));
            before = now;
        }
        return slips;
    }

    /// That a key, timed with a normal error, comes more than half a step late; or as early.
    static double slipChance(int stepMs)
    {
        constexpr double timingErrorMs = 25;
        return std::erfc(stepMs / 2.0 / timingErrorMs / std::sqrt(2.0)) / 2;
    }

private slots:
    void levels()
    {
        std::puts("| | level | step, ms | foods | autopilot, s | silver | gold | tight turns "
                  "| risk |");
        for (const CampaignLevel& level : campaignLevels()) {
            const CoursePtr course = makeCourse(level.load());
            const Rules& rules = course->level.rules;
            constexpr int games = 41;
            std::vector<GameTime> times;
            double slips = 0;
            for (Seed seed = 1; seed <= games; ++seed) {
                const Replay replay = playAutopilotGame(course, seed, 5000);
                if (replay.result.outcome != Outcome::Won)
                    continue;
                times.push_back(replay.result.time);
                slips += fatalSlipsIn(replay);
            }
            if (times.size() < games)
                std::printf("The autopilot won only %zu of %d:\n", times.size(), games);
            QVERIFY(!times.empty());
            std::sort(times.begin(), times.end());
            slips /= double(times.size());
            const Pars pars = Pars::of(rules, level.pilotSeconds);
            std::printf("| %d | %s | %d | %d | %.0f | %s | %s | %.0f | %.1f%% |\n",
                        level.index() + 1, course->level.name.c_str(), rules.stepMs, rules.goal,
                        double(times[times.size() / 2]) / 1000,
                        qUtf8Printable(pars.shortText(Medal::Silver)),
                        qUtf8Printable(pars.shortText(Medal::Gold)), slips,
                        100 * (1 - std::pow(1 - slipChance(rules.stepMs), slips)));
            std::fflush(stdout);
        }
    }
};

COIL_TEST(CampaignBench)
#include "CampaignBench.moc"
