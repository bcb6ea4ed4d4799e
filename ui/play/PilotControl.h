#pragma once

#include "core/session/BackgroundPilot.h"

#include <QAction>

namespace coil {

class PlayMode;
class RouteLayer;
class Stage;
struct Caption;

/// Lets the autopilot take over a solo game, or show its route as a hint. Both make the game
/// unranked, so both end with it.
class PilotControl : public QObject {
    Q_OBJECT

public:
    static constexpr std::array rates{1.0,  2.0,  4.0,   8.0,
                                      16.0, 64.0, 256.0, GameModel::fastestRate};

    PilotControl(Stage& stage, PlayMode& play, QObject* parent = nullptr);

    QAction& steerAction() { return *m_steerAction; }
    /// A hint while a person steers; while the autopilot does, it hides and shows the route.
    QAction& hintAction() { return *m_hintAction; }
    QAction& fasterAction() { return *m_fasterAction; }
    QAction& slowerAction() { return *m_slowerAction; }

    /// An index into `rates`. The rate holds only while the autopilot steers.
    int rateIndex() const { return m_rateIndex; }
    void setRateIndex(int index);
    static QString rateName(int index);

    /// Null unless it steers or hints.
    const BackgroundPilot* pilot() const { return m_pilot.get(); }
    const RouteLayer& route() const { return *m_route; }

signals:
    void rateIndexChanged(int index);

private:
    bool isSteering() const { return m_steerAction->isChecked(); }
    void takeOver();
    void handBack();
    void toggleHint(bool isOn);
    void engagePilot(Autopilot::Role role);
    void reset();
    void showAdvice();
    void narrate(Caption& caption) const;

    Stage& m_stage;
    PlayMode& m_play;
    RouteLayer* m_route;
    QAction* m_steerAction;
    QAction* m_hintAction;
    QAction* m_fasterAction;
    QAction* m_slowerAction;
    std::unique_ptr<BackgroundPilot> m_pilot;
    int m_rateIndex = 0;
    std::optional<std::int64_t> m_routeStep; ///< The step whose route is on the board.
    std::optional<bool> m_isWinCertain;
};

} // namespace coil
