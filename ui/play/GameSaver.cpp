#include "ui/play/GameSaver.h"

#include "ui/play/PlayMode.h"

namespace coil {

GameSaver::GameSaver(PlayMode& play, GameLibrary& library, const Clock& clock)
    : m_play(play)
    , m_clock(clock)
    , m_keeper(library)
{
    // The recorder was connected first, so it has the step by now.
    connect(&play.model(), &GameModel::stepped, this, &GameSaver::noteStep);
    connect(&play.model(), &GameModel::stateChanged, this, [this](GameModel::State state) {
        if (state == GameModel::State::Paused)
            saveProgress();
    });
    connect(&play.recorder(), &Recorder::assisted, this, &GameSaver::saveProgress);
    connect(&play.recorder(), &Recorder::finished, this, &GameSaver::saveEnd);
    connect(&play, &PlayMode::abandoned, this, [this](const Replay& soFar) {
        if (m_hasBegun)
            saveEnd(soFar);
    });
}

GameSaver::~GameSaver()
{
    saveProgress();
}

bool GameSaver::recoverAndResume(const CoursePtr& usual)
{
    const std::optional<PlayedReplay> soFar = m_keeper.recover(GameKeeper::Resume::Yes);
    if (!soFar)
        return false;
    if (std::ranges::none_of(m_resumers, [&](const Resumer& resume) { return resume(*soFar); })) {
        const CoursePtr& course = soFar->replay.course;
        const bool isUsual = GameChoices::couldMake(course->level, usual->level);
        m_play.resume(*soFar, {isUsual ? usual : course});
    }
    m_hasBegun = true;
    return true;
}

GameKeeper::Holdings GameSaver::handOver()
{
    saveProgress();
    m_hasBegun = false;
    return m_keeper.handOver();
}

void GameSaver::noteStep()
{
    if (!m_play.setup().isKept || m_play.model().board().isOver())
        return;
    const std::chrono::duration<double, std::milli> unsaved(m_clock.nowMs() - m_savedAtMs);
    if (!std::exchange(m_hasBegun, true))
        m_savedAtMs = m_clock.nowMs();
    else if (unsaved >= GameKeeper::progressInterval)
        saveProgress();
}

void GameSaver::saveProgress()
{
    if (!m_hasBegun || !m_play.setup().isKept)
        return;
    m_savedAtMs = m_clock.nowMs();
    m_keeper.keepProgress(m_play.recorder().replay());
}

void GameSaver::saveEnd(const Replay& replay)
{
    if (!m_play.setup().isKept)
        return;
    m_hasBegun = false;
    m_keeper.keepFinished(replay);
}

} // namespace coil
