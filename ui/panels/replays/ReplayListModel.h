#pragma once

#include "core/library/StoredGame.h"

#include <QAbstractListModel>

namespace coil {

class GameLibrary;

/// The library's games, newest first. It reads a page at a time as the view scrolls, so its cost
/// does not grow with the library, and follows every change without losing the selection.
class ReplayListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int pageSize = 100;

    explicit ReplayListModel(GameLibrary& library, QObject* parent = nullptr);

    const StoredGame& gameAt(int row) const { return m_games[row]; }
    /// False until the library has first answered.
    bool isLoaded() const { return m_isLoaded; }

    const GameSearch& search() const { return m_search; }
    void setSearch(const GameSearch& search);
    void setStarred(const QList<GameId>& ids, bool isStarred);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Gives the game a title; an empty one brings its usual title back.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

signals:
    void loaded();

private:
    /// Keeps the first `kept` rows, and reads `count` after them.
    void read(int kept, int count);
    void reread();
    void merge(int row, const QList<StoredGame>& games);

    GameLibrary& m_library;
    GameSearch m_search;
    QList<StoredGame> m_games;
    int m_rowsWanted = pageSize;
    bool m_isLoaded = false;
    bool m_isReading = false;
    bool m_isStale = false; ///< What is being read is already out of date.
};

} // namespace coil
