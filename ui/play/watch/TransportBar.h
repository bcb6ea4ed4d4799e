#pragma once

#include <QWidget>

class QLabel;

namespace coil {

class RateBox;
class ReplayPlayer;
class ScrubBar;
struct WatchActions;

/// The controls under a replay: its buttons, the scrub bar, the time and the speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(ReplayPlayer& player, const WatchActions& actions, QWidget* parent = nullptr);

    /// The player has been given another replay.
    void showTimeline();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPosition();
    QString timeText(qint64 time) const;

    ReplayPlayer& m_player;
    ScrubBar* m_scrubBar;
    QLabel* m_time;
    RateBox* m_rate;
    bool m_playsAfterScrubbing = false;
};

} // namespace coil
