#include "core/session/Timeline.h"

#include <algorithm>

namespace coil {
namespace {

constexpr std::int64_t snapshotBudgetBytes = 64 << 20;
constexpr std::int64_t fewestStepsApart = 2048;

/// As close as the budget allows, should the snakes fill the board.
std::int64_t stepsApartFor(const Replay& replay)
{
    const std::int64_t cells = replay.course->topology.cellCount();
    const auto mostBytes = std::int64_t(sizeof(Game) + cells * (sizeof(Segment) + 2));
    return std::max(fewestStepsApart, std::ssize(replay.turns) * mostBytes / snapshotBudgetBytes);
}

} // namespace

Timeline::Timeline(Replay replay, const Progress& progress)
    : m_replay(std::move(replay))
    , m_stepsApart(stepsApartFor(m_replay))
{
    m_snapshots.reserve(m_replay.turns.size() / m_stepsApart + 1);
    Game game = m_snapshots.emplace_back(m_replay.start());
    for (const Turns turns : m_replay.turns) {
        if (game.board().isOver())
            break;
        const StepEvents events = game.step(turns);
        const std::int64_t step = game.board().steps();
        if (events.ate)
            m_meals.push_back(step);
        if (events.ate || game.board().isOver())
            m_splits.note(game.board());
        if (events.crashed)
            m_crashes.push_back(step);
        if (step == m_stepsApart * std::ssize(m_snapshots))
            m_snapshots.push_back(game);
        if (step % fewestStepsApart == 0 && progress && !progress(step))
            break;
    }
    m_result = GameResult::of(game.board());
}

Game Timeline::gameAt(std::int64_t step) const
{
    step = std::clamp<std::int64_t>(step, 0, steps());
    Game game = m_snapshots[step / m_stepsApart];
    m_replay.playOn(game, step);
    return game;
}

PlayedReplay Timeline::cutAt(std::int64_t step) const
{
    PlayedReplay cut(m_replay, gameAt(step), m_splits);
    cut.replay.result = GameResult::of(cut.game.board());
    cut.replay.turns.resize(cut.replay.result.steps);
    for (std::optional<GameTime>& time : cut.splits.times) {
        if (time > cut.replay.result.time)
            time.reset();
    }
    return cut;
}

std::int64_t Timeline::stepAt(GameTime time) const
{
    const auto after =
        std::partition_point(m_snapshots.begin() + 1, m_snapshots.end(),
                             [&](const Game& at) { return at.board().time() < time; });
    Game game = *std::prev(after);
    playUntil(game, time);
    return game.board().steps();
}

std::optional<int> Timeline::playUntil(Game& game, GameTime time) const
{
    std::optional<int> stepMs;
    while (game.board().time() < time && game.board().steps() < steps()) {
        stepMs = game.board().nextStepMs();
        game.step(m_replay.turns[game.board().steps()]);
    }
    return stepMs;
}

} // namespace coil
