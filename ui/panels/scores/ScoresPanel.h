#pragma once

#include "ui/panels/LibraryPanel.h"
#include "ui/panels/scores/RankingModel.h"

namespace coil {

class GameKeeper;
class PlayerBox;
class PlayerName;
class RecordChase;
class RowView;
class TableBox;

/// The High scores dock. It follows the game being played until another table is chosen.
class ScoresPanel : public LibraryPanel {
    Q_OBJECT

public:
    ScoresPanel(GameLibrary& library, const GameKeeper& keeper, const RecordChase& chase,
                PlayerName& name, QWidget* parent = nullptr);

signals:
    void watchRequested(coil::GameId id);
    /// Enter was pressed in the player's name.
    void nameEntered();

protected:
    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeFooter(PlayerName& name);
    void addRowActions();
    void showTables(QList<ScoreTable> tables);
    void showRanking();
    void selectMarkedGame();

    const RecordChase& m_chase;
    RankingModel m_model;
    TableKey m_shown;
    GameId m_marked = 0; ///< The game last played or picked.
    TableBox* m_tables;
    PlayerBox* m_players;
    RowView* m_rows;
    QWidget* m_splits;
};

} // namespace coil
