#pragma once

#include "core/session/GameModel.h"
#include "ui/play/Hud.h"
#include "ui/play/Player.h"

#include <QPointer>

namespace coil {

class BoardScene;
class BoardView;

/// Keeps the board and the heads-up display in step with one model, live or replayed.
class GamePresenter : public QObject {
    Q_OBJECT

public:
    /// By seat. It is asked for each game that the model loads.
    using Players = std::function<QList<Player>()>;

    GamePresenter(BoardView& view, Hud& hud);

    /// Null lets go of the stage. The model need have no game yet.
    void setModel(GameModel* model, Players players = {});
    /// For when their keys have changed.
    void askForPlayers();
    GameModel* model() const { return m_model; }
    /// Whether the game is sped up so much that showing its timed wall would be a strobe.
    bool isWallTooFastToShow() const;

    /// Figures to show after the score, such as a match's round. `setModel()` clears them.
    void setExtraFigures(const QList<Hud::Figure>& figures);
    /// The score to beat, which has a place of its own. `setModel()` clears it too.
    void setBestFigure(const std::optional<Hud::Figure>& figure);
    /// Shown in a solo game, after the extra figures. `setModel()` clears it too.
    void setGhostFigure(const std::optional<Hud::Figure>& figure);

    /// A rival's win is not.
    bool isWinCheered() const;
    bool arePeopleOut() const;

signals:
    /// Just before a frame is drawn, for those who add to it.
    void aboutToShow(const coil::GameModel& model);
    /// A frame was drawn, or there is no game to show any more.
    void shown();
    /// Of the model that is shown.
    void stepped(coil::StepEvents events);

private:
    void showGame();
    void showFrame();
    void showFigures();
    void showNameTags();
    bool needsWholeBoard() const;
    template <typename Figures>
    void changeFigures(Figures& shown, const Figures& wanted);

    BoardView& m_view;
    BoardScene& m_scene;
    Hud& m_hud;
    QPointer<GameModel> m_model;
    Players m_askForPlayers;
    QList<Player> m_players;
    QList<Hud::Figure> m_extraFigures;
    std::optional<Hud::Figure> m_ghostFigure;
    std::optional<Hud::Figure> m_bestFigure;
};

} // namespace coil
