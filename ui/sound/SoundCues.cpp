#include "ui/sound/SoundCues.h"

#include "ui/board/BorderLayer.h"
#include "ui/play/GamePresenter.h"
#include "ui/sound/Sounds.h"

namespace coil {

SoundCues::SoundCues(GamePresenter& presenter, Sounds& sounds, QObject* parent)
    : QObject(parent)
    , m_presenter(presenter)
    , m_sounds(sounds)
{
    connect(&presenter, &GamePresenter::shown, this, &SoundCues::hearFrame);
    connect(&presenter, &GamePresenter::stepped, this, &SoundCues::hearStep);
}

void SoundCues::hearFrame()
{
    const GameModel* model = m_presenter.model();
    if (!model || !model->hasGame())
        return;
    const bool isUnderWay = model->isUnderWay();
    if (!std::exchange(m_wasUnderWay, isUnderWay) && isUnderWay)
        m_sounds.expect();
    const bool isWarning = borderWarning(model->board().rules(), model->shownTime()) > 0;
    if (!std::exchange(m_wasWarning, isWarning) && isWarning && isUnderWay && isAtAudibleRate())
        m_sounds.play(Sound::Warning);
}

void SoundCues::hearStep(StepEvents events)
{
    const Board& board = m_presenter.model()->board();
    if (board.isOver())
        return m_sounds.play(m_presenter.isWinCheered() ? Sound::Win : Sound::Crash);
    if (!isAtAudibleRate())
        return;
    if (events.crashed)
        m_sounds.play(Sound::Crash);
    if (events.tookBonus)
        m_sounds.play(Sound::Bonus);
    if (events.ate || events.shrank)
        m_sounds.play(Sound::Eat);
    if (events.usedPortal)
        m_sounds.play(Sound::Portal);
}

bool SoundCues::isAtAudibleRate() const
{
    return m_presenter.model()->rate() <= highestAudibleRate;
}

} // namespace coil
