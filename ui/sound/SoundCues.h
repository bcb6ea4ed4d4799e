#pragma once

#include "core/game/Step.h"

#include <QObject>

namespace coil {

class GamePresenter;
class Sounds;

/// Gives the game on the stage its sounds, whether it is played or watched.
class SoundCues : public QObject {
    Q_OBJECT

public:
    /// At a higher rate only the end of a game is heard; the rest would be a buzz.
    static constexpr double highestAudibleRate = 2;

    SoundCues(GamePresenter& presenter, Sounds& sounds, QObject* parent);

private:
    void hearFrame();
    void hearStep(StepEvents events);
    bool isAtAudibleRate() const;

    const GamePresenter& m_presenter;
    Sounds& m_sounds;
    bool m_wasUnderWay = false;
    bool m_wasWarning = false;
};

} // namespace coil
