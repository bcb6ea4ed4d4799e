#pragma once

#include "core/game/PlayedReplay.h"
#include "core/session/Recorder.h"
#include "core/session/TurnQueue.h"
#include "ui/board/CaptionLayer.h"
#include "ui/play/GameChoices.h"
#include "ui/play/GameSetup.h"
#include "ui/play/Mode.h"
#include "ui/play/Player.h"
#include "ui/play/SteeringKeys.h"

namespace coil {

/// People at the keys. It starts, steers, pauses and restarts games; scores, ghosts, matches and
/// the autopilot are objects of their own that listen to it.
class PlayMode : public Mode {
    Q_OBJECT

public:
    /// Changes what is said of the game as it stands, where it knows better.
    using Narrator = std::function<void(Caption&)>;

    PlayMode(Stage& stage, const Clock& clock, QObject* parent = nullptr);

    /// Takes the stage with a new game, ready to start.
    void play(GameSetup setup);
    /// Takes the stage with a game that has begun, paused after its last turn. A restart is then
    /// a new game of `setup`.
    void resume(const PlayedReplay& soFar, GameSetup setup);

    /// Takes the stage with the game that trials have put aside, as it was left.
    void endTrials();

    const GameSetup& setup() const { return m_setup; }
    /// The same, but during trials that of the game which waits.
    const GameSetup& keptSetup() const { return m_aside ? m_aside->setup : m_setup; }
    GameModel& model() { return m_model; }
    Recorder& recorder() { return m_recorder; }
    GameChoices& choices() { return m_choices; }
    SteeringKeys& keys() { return m_keys; }
    QAction& pauseAction() { return *m_pauseAction; }
    QAction& restartAction() { return *m_restartAction; }

    /// Those that the game had already reached when it was loaded.
    const Splits& splitsAtLoad() const { return m_splitsAtLoad; }
    /// The rules that a restart would play by.
    Rules nextRules() const;
    /// Changes the level of the next restart, and nothing else of the set-up.
    void setCourse(CoursePtr course) { m_setup.course = std::move(course); }
    const QString& playerName() const { return m_playerName; }
    void setPlayerName(const QString& name);
    /// Gives the first seat to another source until it is given null, or the game is replaced.
    void handOver(TurnSource* source);

    /// They have their say in the order in which they were added.
    void addNarrator(Narrator narrator) { m_narrators << std::move(narrator); }
    /// Says something in passing, until the state is next announced.
    void announce(const Caption& caption);

    void announceState() override;
    bool claimsKey(const QKeyEvent& event) const override;
    void pressKey(const QKeyEvent& event) override;
    void loseKeyboard() override;
    void suspend() override;

public slots:
    void restart();
    /// Starts, pauses, resumes or, after the end, plays again.
    void togglePause();

signals:
    /// `play()` or `resume()` has set something else up. `gameLoaded()` follows.
    void setupChanged();
    /// A game is on the stage, and has not moved yet.
    void gameLoaded();
    /// A game that had begun is about to be replaced.
    void abandoned(const coil::Replay& soFar);

protected:
    void enter() override;
    void leave() override;

private:
    struct Aside {
        GameSetup setup;
        Replay soFar;
        std::optional<GameChoices::BorderChoice> border;
    };

    void changeSetup(GameSetup setup);
    void abandonGame();
    PlayedReplay nextGame();
    CoursePtr nextCourse();
    void load(PlayedReplay played);
    QList<Player> players() const;
    Caption captionOfState() const;
    void showState();
    void showGaze();
    int keySetsInUse() const;

    GameModel m_model;
    Recorder m_recorder;
    GameChoices m_choices;
    SteeringKeys m_keys;
    GameSetup m_setup;
    std::optional<Aside> m_aside;
    QList<Narrator> m_narrators;
    Splits m_splitsAtLoad;
    QString m_playerName;
    std::array<TurnQueue, maxSnakes> m_queues;
    std::vector<std::unique_ptr<TurnSource>> m_rivals;
    std::vector<int> m_peoplesSeats;
    bool m_isHandedOver = false;
    QAction* m_pauseAction;
    QAction* m_restartAction;
};

} // namespace coil
