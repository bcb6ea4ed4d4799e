#pragma once

#include "core/game/PlayedReplay.h"
#include "ui/versus/Match.h"

#include <QObject>

namespace coil {

class PlayMode;
class Scoreboard;
class Stage;
struct Caption;

/// Runs a match as one game of the play mode after another, until that is given something else.
class MatchDirector : public QObject {
    Q_OBJECT

public:
    /// How much faster the rivals finish a round that all people are out of.
    static constexpr double rateWithoutPeople = 4;

    MatchDirector(Stage& stage, PlayMode& play, QObject* parent = nullptr);

    void start(Match match);
    /// Goes on with a round that the last run left. False if it is a game of one snake.
    bool resume(const PlayedReplay& round);

    const std::optional<Match>& match() const { return m_match; }

private:
    void followSetup();
    void beginRound();
    void countRound(const Replay& round);
    void followStep(StepEvents events);

    bool isRound() const;
    void showAll();
    void showScore();
    void narrate(Caption& caption) const;

    Stage& m_stage;
    PlayMode& m_play;
    std::optional<Match> m_match;
    Scoreboard* m_scoreboard = nullptr;
};

} // namespace coil
