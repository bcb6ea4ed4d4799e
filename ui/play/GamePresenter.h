#pragma once

#include "core/session/GameModel.h"
#include "ui/play/Hud.h"

#include <QPointer>

namespace coil {

class BoardScene;

/// Keeps the board and the heads-up display in step with one model, live or replayed.
class GamePresenter : public QObject {
    Q_OBJECT

public:
    GamePresenter(BoardScene& scene, Hud& hud);

    /// Null lets go of the stage. The model need have no game yet.
    void setModel(GameModel* model);
    GameModel* model() const { return m_model; }
    /// Whether the game is sped up so much that showing its timed wall would be a strobe.
    bool isWallTooFastToShow() const;

    /// Figures to show after the score, such as a match's round. `setModel()` clears them.
    void setExtraFigures(const QList<Hud::Figure>& figures);
    /// The score to beat, which has a place of its own. `setModel()` clears it too.
    void setBestFigure(const std::optional<Hud::Figure>& figure);
    /// Shown in a solo game, after the extra figures. `setModel()` clears it too.
    void setGhostFigure(const std::optional<Hud::Figure>& figure);

    /// Only a win by one of the first `count` seats is cheered. `setModel()` makes it all again.
    void setCheeredSeats(int count) { m_cheeredSeats = count; }
    bool isWinCheered() const;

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
    template <typename Figures>
    void changeFigures(Figures& shown, const Figures& wanted);

    BoardScene& m_scene;
    Hud& m_hud;
    QPointer<GameModel> m_model;
    int m_cheeredSeats = maxSnakes;
    QList<Hud::Figure> m_extraFigures;
    std::optional<Hud::Figure> m_ghostFigure;
    std::optional<Hud::Figure> m_bestFigure;
};

} // namespace coil
