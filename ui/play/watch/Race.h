#pragma once

#include "core/session/Playhead.h"
#include "ui/play/GameSetup.h"

#include <QObject>

namespace coil {

class GameModel;
class PlayMode;
class Stage;
struct Caption;

/// A game of a replay's level and seed, beside the ghost of that run. The ghost keeps to its own
/// game time and touches nothing. The race lasts, over restarts, until something else is set up.
class Race : public QObject {
    Q_OBJECT

public:
    Race(Stage& stage, PlayMode& play, QObject* parent = nullptr);

    /// With several snakes, the same seed would not bring the same food.
    static bool isPossibleAgainst(const Replay& replay) { return replay.seats.size() == 1; }

    static GameSetup against(const TimelinePtr& ghost);
    /// Goes on with a game that the last run left. False if it was no race.
    bool resume(const PlayedReplay& soFar);
    /// Null unless a race is on.
    const Board* ghost() const { return m_ghost ? &m_ghost->board() : nullptr; }

private:
    /// A file holds the ghost for as long as the journal holds the game.
    void keepGhost();
    void dropGhost(const Replay& ended);
    void showGhost(const GameModel& shown);
    void narrate(Caption& caption) const;

    Stage& m_stage;
    PlayMode& m_play;
    std::optional<Playhead> m_ghost;
};

} // namespace coil
