#include "ui/panels/scores/RankingModel.h"

#include "core/formats/GameText.h"
#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "ui/panels/scores/PlayerName.h"
#include "ui/style/Appearance.h"
#include "ui/style/RowView.h"
#include "ui/style/Text.h"

namespace coil {
namespace {

constexpr int rankingPage = 100;

QVariant alignmentOf(int column)
{
    const Qt::Alignment across = column == RankingModel::Rank     ? Qt::AlignHCenter
                                 : column == RankingModel::Player ? Qt::AlignLeft
                                                                  : Qt::AlignRight;
    return int(across | Qt::AlignVCenter);
}

/// The best come first at the first click on a column.
Qt::SortOrder firstOrderOf(int column)
{
    const bool isMoreBetter = column == RankingModel::Score || column == RankingModel::Length
                              || column == RankingModel::Date;
    return isMoreBetter ? Qt::DescendingOrder : Qt::AscendingOrder;
}

Tone toneOf(const RankedGame& game, int column)
{
    if (column == RankingModel::Rank && game.rank == 1)
        return Tone::Gold;
    return column == RankingModel::Player || column == RankingModel::Score ? Tone::Plain
                                                                           : Tone::Muted;
}

} // namespace

RankingModel::RankingModel(GameLibrary& library, QObject* parent)
    : QAbstractTableModel(parent)
    , m_library(library)
{
}

void RankingModel::show(const TableKey& table, const QString& player)
{
    m_view.table = table;
    m_view.player = player;
    fetch(0);
}

void RankingModel::fetchNextPage()
{
    if (m_hasMore)
        fetch(rowCount());
}

void RankingModel::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    if (!isHeld && std::exchange(m_isStale, false))
        fetch(0);
}

QModelIndex RankingModel::indexOf(GameId id) const
{
    const auto found = std::ranges::find(m_games, id, &RankedGame::id);
    return index(int(found - m_games.begin()), Player);
}

int RankingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_games.size());
}

int RankingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RankingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RankedGame& game = m_games[index.row()];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return textOf(game, column);
    case Qt::ToolTipRole:
        return toolTipOf(game);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::FontRole:
        return scaledFont(column > Score ? 0.88 : 0.96,
                          column == Rank || column == Score ? QFont::Bold : QFont::Normal);
    case RowView::toneRole:
        return int(toneOf(game, column));
    default:
        return {};
    }
}

QVariant RankingModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::InitialSortOrderRole)
        return firstOrderOf(section);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("#"), tr("Player"), tr("Score"), tr("Length"), tr("Time"), tr("Date")}
        .value(section);
}

Qt::ItemFlags RankingModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Player);
}

bool RankingModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    const QString player = PlayerName::tidied(value.toString());
    if (player.isEmpty() || player == m_games[index.row()].player)
        return false;
    m_library.edit(
        [id = gameAt(index), player](Database& database) { setGamePlayer(database, id, player); });
    return true;
}

void RankingModel::sort(int column, Qt::SortOrder order)
{
    using Order = RankingView::Order;
    constexpr std::array orders{Order::Rank,   Order::Player, Order::Rank,
                                Order::Length, Order::Time,   Order::Date};
    m_view.order = orders[std::max(column, 0)];
    m_view.isReversed = order != firstOrderOf(column);
    if (m_view.table != TableKey())
        fetch(0);
}

void RankingModel::fetch(int offset)
{
    m_hasMore = false;
    m_library.ask(
        this,
        [view = m_view, offset](Database& database) {
            return ranking(database, view, offset, rankingPage);
        },
        [this, offset, request = ++m_lastRequest](const QList<RankedGame>& page) {
            if (request == m_lastRequest)
                take(offset, page);
        });
}

void RankingModel::take(int offset, const QList<RankedGame>& page)
{
    if (offset == 0 && m_isHeld) {
        m_isStale = true;
        return;
    }
    m_hasMore = page.size() == rankingPage;
    if (offset == 0) {
        beginResetModel();
        m_games = page;
        endResetModel();
    } else if (!page.isEmpty()) {
        beginInsertRows({}, offset, offset + int(page.size()) - 1);
        m_games << page;
        endInsertRows();
    }
}

QString RankingModel::textOf(const RankedGame& game, int column)
{
    switch (column) {
    case Rank:
        return QLocale().toString(game.rank);
    case Player:
        return game.player;
    case Score:
        return QLocale().toString(qint64(game.result.score));
    case Length:
        return QLocale().toString(game.result.length);
    case Time:
        return gameTimeText(game.result.time);
    default:
        return dayText(game.date);
    }
}

QString RankingModel::toolTipOf(const RankedGame& game)
{
    const QString ending =
        game.crash == Crash::None ? outcomeText(game.result) : crashText(game.crash);
    const QString date = QLocale().toString(game.date.toLocalTime(), QLocale::ShortFormat);
    return plainToolTip(
        QStringList{game.player, tr("%1 · %2").arg(ending, date), tr("Double-click to watch")}.join(
            '\n'));
}

} // namespace coil
