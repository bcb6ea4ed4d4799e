#include "core/session/ReplayPlayer.h"

#include <algorithm>

namespace coil {

ReplayPlayer::ReplayPlayer(const Clock& clock)
    : m_model(clock)
{
    m_model.setPausesOnStall(false);
}

void ReplayPlayer::load(TimelinePtr timeline)
{
    m_model.pause();
    m_timeline = std::move(timeline);
    seek(0);
}

void ReplayPlayer::play()
{
    if (isAtEnd())
        seek(0);
    m_model.run();
}

void ReplayPlayer::seek(std::int64_t step)
{
    const bool wasPlaying = m_model.isUnderWay();
    const std::vector<TurnSource*> sources(m_timeline->replay().seats.size(), this);
    m_model.load(m_timeline->gameAt(step), sources, m_timeline->steps());
    if (wasPlaying)
        m_model.run();
}

void ReplayPlayer::stepBack()
{
    m_model.pause();
    seek(position() - 1);
}

void ReplayPlayer::stepForward()
{
    m_model.pause();
    m_model.stepOnce();
}

void ReplayPlayer::seekPreviousMeal()
{
    // Paused, or playing on would leave the meal before this one forever out of reach.
    m_model.pause();
    const std::vector<std::int64_t>& meals = m_timeline->meals();
    const auto notBefore = std::ranges::lower_bound(meals, position());
    seek(notBefore == meals.begin() ? 0 : *std::prev(notBefore));
}

void ReplayPlayer::seekNextMeal()
{
    const std::vector<std::int64_t>& meals = m_timeline->meals();
    const auto after = std::ranges::upper_bound(meals, position());
    seek(after == meals.end() ? m_timeline->steps() : *after);
}

Direction ReplayPlayer::nextTurn(const Board& board, int seat)
{
    return m_timeline->replay().turns[board.steps()][seat];
}

} // namespace coil
