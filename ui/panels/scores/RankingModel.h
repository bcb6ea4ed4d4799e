#pragma once

#include "core/library/Ranking.h"

#include <QAbstractTableModel>

namespace coil {

class GameLibrary;

/// One table of high scores. The database sorts and filters it, and it is fetched a page at a time.
class RankingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Rank, Player, Score, Length, Time, Date, ColumnCount };

    explicit RankingModel(GameLibrary& library, QObject* parent = nullptr);

    /// Fetches the rows afresh. With no player, they are everyone's.
    void show(const TableKey& table, const QString& player);
    /// Not `fetchMore()`, which a tree view calls at every layout until it has all the rows.
    void fetchNextPage();
    /// While held, the rows are not replaced, since that would close an editor.
    void setHeld(bool isHeld);

    GameId gameAt(const QModelIndex& index) const { return m_games.value(index.row()).id; }
    /// Invalid if the game is not among the rows fetched.
    QModelIndex indexOf(GameId id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void fetch(int offset);
    void take(int offset, const QList<RankedGame>& page);
    static QString textOf(const RankedGame& game, int column);
    static QString toolTipOf(const RankedGame& game);

    GameLibrary& m_library;
    RankingView m_view;
    QList<RankedGame> m_games;
    bool m_hasMore = false;
    bool m_isHeld = false;
    bool m_isStale = false;
    int m_lastRequest = 0;
};

} // namespace coil
