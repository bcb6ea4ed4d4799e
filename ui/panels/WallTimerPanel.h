#pragma once

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace coil {

class CountdownRing;
class GamePresenter;
class PlayMode;
class ToneLabel;
struct Rules;

/// How the border of the game on the stage stands, and the border for the next game.
class WallTimerPanel : public QWidget {
    Q_OBJECT

public:
    WallTimerPanel(const GamePresenter& presenter, PlayMode& play, QWidget* parent = nullptr);

private:
    void showState();
    void showNextGame();
    void showBorderOf(const Rules& rules);
    void chooseBorder(int periodMs);

    const GamePresenter& m_presenter;
    PlayMode& m_play;
    CountdownRing* m_ring;
    ToneLabel* m_state;
    ToneLabel* m_detail;
    QComboBox* m_border;
    QDoubleSpinBox* m_period;
};

} // namespace coil
