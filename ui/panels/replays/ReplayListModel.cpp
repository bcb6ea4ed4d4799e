#include "ui/panels/replays/ReplayListModel.h"

#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "ui/panels/replays/ReplayText.h"
#include "ui/style/Text.h"

namespace coil {

ReplayListModel::ReplayListModel(GameLibrary& library, QObject* parent)
    : QAbstractListModel(parent)
    , m_library(library)
{
    connect(&library, &GameLibrary::changed, this, &ReplayListModel::reread);
    reread();
}

void ReplayListModel::setSearch(const GameSearch& search)
{
    m_search = search;
    m_rowsWanted = pageSize;
    reread();
}

void ReplayListModel::setStarred(const QList<GameId>& ids, bool isStarred)
{
    m_library.edit([ids, isStarred](Database& database) {
        for (const GameId id : ids)
            starGame(database, id, isStarred);
    });
}

int ReplayListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_games.size());
}

QVariant ReplayListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const StoredGame& game = gameAt(index.row());
    const auto inFull = [&] {
        QStringList lines{replayTitle(game), replayResult(game), replayOrigin(game),
                          QLocale().toString(game.date.toLocalTime(), QLocale::ShortFormat)};
        if (game.isStarred)
            lines << tr("Starred");
        return lines.join('\n');
    };
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return replayTitle(game);
    case Qt::AccessibleTextRole:
        return inFull();
    case Qt::ToolTipRole:
        return plainToolTip(inFull());
    default:
        return {};
    }
}

bool ReplayListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    constexpr int longestTitle = 200;
    const QString title = value.toString().simplified().left(longestTitle);
    if (role != Qt::EditRole || title == replayTitle(gameAt(index.row())))
        return false;
    m_library.edit([id = gameAt(index.row()).id, title](Database& database) {
        setGameTitle(database, id, title);
    });
    return true;
}

Qt::ItemFlags ReplayListModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractListModel::flags(index);
    return index.isValid() ? usual | Qt::ItemIsEditable | Qt::ItemIsDragEnabled : usual;
}

bool ReplayListModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && !m_isReading && rowCount() == m_rowsWanted;
}

void ReplayListModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent))
        return;
    m_rowsWanted += pageSize;
    read(rowCount(), pageSize);
}

void ReplayListModel::read(int kept, int count)
{
    m_isReading = true;
    m_library.ask(
        this,
        [search = m_search, kept, count](Database& database) {
            return findGames(database, search, kept, count);
        },
        [this, kept](const QList<StoredGame>& games) {
            m_isReading = false;
            // Another copy of Coil may have added a game, and so moved the pages.
            const bool overlaps =
                kept > 0 && !games.isEmpty() && games[0].id >= gameAt(kept - 1).id;
            if (std::exchange(m_isStale, false) || overlaps)
                return reread();
            merge(kept, games);
            m_isLoaded = true;
            emit loaded();
        });
}

void ReplayListModel::reread()
{
    // One question at a time, so that fast typing does not queue a search for each letter.
    if (m_isReading)
        m_isStale = true;
    else
        read(0, m_rowsWanted);
}

void ReplayListModel::merge(int row, const QList<StoredGame>& games)
{
    // Both lists fall by id, so each run of rows is either gone, new or the same.
    const auto removeAbove = [&](GameId id) {
        int end = row;
        while (end < rowCount() && gameAt(end).id > id)
            ++end;
        if (end == row)
            return;
        beginRemoveRows({}, row, end - 1);
        m_games.remove(row, end - row);
        endRemoveRows();
    };
    for (const StoredGame& game : games) {
        removeAbove(game.id);
        if (row < rowCount() && gameAt(row).id == game.id) {
            m_games[row] = game;
        } else {
            beginInsertRows({}, row, row);
            m_games.insert(row, game);
            endInsertRows();
        }
        ++row;
    }
    removeAbove(0);
    if (rowCount() > 0)
        emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace coil
