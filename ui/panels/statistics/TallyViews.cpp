#include "ui/panels/statistics/TallyViews.h"

#include "ui/panels/statistics/FigureText.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"
#include "ui/style/RowView.h"
#include "ui/style/Text.h"

#include <QHeaderView>
#include <QPainter>
#include <QVBoxLayout>

namespace coil {
namespace {

constexpr int tileColumns = 3;
constexpr int tileRows = 2;
constexpr int tileSpacing = 5;
constexpr double tileNameScale = 0.8;
constexpr double tileValueScale = 1.25;
constexpr int sortKeyRole = RowView::toneRole + 1;

QStandardItem* makeCell(const QString& text, const QVariant& sortKey)
{
    const bool isName = sortKey.typeId() == QMetaType::QString;
    auto* cell = new QStandardItem(text);
    cell->setEditable(false);
    cell->setData(sortKey, sortKeyRole);
    cell->setData(int(isName ? Tone::Plain : Tone::Muted), RowView::toneRole);
    cell->setFont(scaledFont(isName ? 0.92 : 0.84));
    cell->setTextAlignment(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
    return cell;
}

} // namespace

TallyTiles::TallyTiles()
{
    setAccessibleName(tr("Totals"));
    const int textHeight = QFontMetrics(scaledFont(tileNameScale)).height()
                           + QFontMetrics(scaledFont(tileValueScale)).height();
    setFixedHeight(tileRows * (textHeight + 8 + tileSpacing) - tileSpacing);
    setFigures({}, {});
}

void TallyTiles::setFigures(const Tally& total, const Streak& streak)
{
    m_tiles = {
        {tr("Games"), locale().toString(total.games)},
        {tr("Time played"), durationText(total.time)},
        {tr("Foods"), locale().toString(total.foods)},
        {tr("Longest snake"), locale().toString(total.longest)},
        {tr("Win rate"), total.games == 0 ? "–" : percentText(total.winRate())},
        {tr("Daily streak"), streak.longest > streak.current
                                 ? tr("%L1 (best %L2)").arg(streak.current).arg(streak.longest)
                                 : locale().toString(streak.current)}};
    QStringList spoken;
    for (const auto& [name, value] : std::as_const(m_tiles))
        spoken << tr("%1: %2").arg(name, value);
    setAccessibleDescription(spoken.join('\n'));
    update();
}

void TallyTiles::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QSize pitch((width() + tileSpacing) / tileColumns, (height() + tileSpacing) / tileRows);
    for (int index = 0; index < m_tiles.size(); ++index) {
        const QRect tile(
            {index % tileColumns * pitch.width(), index / tileColumns * pitch.height()},
            pitch - QSize(tileSpacing, tileSpacing));
        flat::fillRounded(painter, tile, theme().header);
        const QRect room = tile.adjusted(8, 5, -4, -3);
        const auto& [name, value] = m_tiles[index];
        painter.setFont(scaledFont(tileNameScale));
        painter.setPen(theme().mutedText);
        paintElided(painter, room, Qt::AlignTop, name);

        // A long figure gets smaller rather than losing digits.
        const QFontMetricsF usual(scaledFont(tileValueScale, QFont::Bold));
        const double fit = std::min(1.0, 0.94 * room.width() / usual.horizontalAdvance(value));
        painter.setFont(scaledFont(tileValueScale * std::max(fit, 0.4), QFont::Bold));
        painter.setPen(theme().text);
        painter.drawText(QPointF(room.left(), room.bottom() + 1 - usual.descent()), value);
    }
}

TallyTable::TallyTable(const QString& name, const QString& nameTitle, const QString& emptyText)
{
    setAccessibleName(name);
    m_model.setSortRole(sortKeyRole);
    m_model.setHorizontalHeaderLabels(
        {nameTitle, tr("Games"), tr("Time"), tr("Foods"), tr("Max"), tr("Won")});
    for (int column = 0; column < m_model.columnCount(); ++column) {
        QStandardItem* title = m_model.horizontalHeaderItem(column);
        title->setTextAlignment(Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight));
        title->setData(column == 0 ? Qt::AscendingOrder : Qt::DescendingOrder,
                       Qt::InitialSortOrderRole);
    }
    m_model.horizontalHeaderItem(4)->setToolTip(tr("Longest snake"));
    m_view = new RowView(m_model, 0);
    m_view->setAccessibleName(name);
    m_view->setEmptyText({}, emptyText);
    m_view->sortByColumn(1, Qt::DescendingOrder);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_view);
    setRows({});
}

void TallyTable::setRows(const QMap<QString, Tally>& rows)
{
    m_model.setRowCount(0);
    for (const auto& [name, tally] : rows.asKeyValueRange()) {
        const QList cells{makeCell(name, name.toCaseFolded()),
                          makeCell(locale().toString(tally.games), tally.games),
                          makeCell(durationText(tally.time), qint64(tally.time)),
                          makeCell(locale().toString(tally.foods), tally.foods),
                          makeCell(locale().toString(tally.longest), tally.longest),
                          makeCell(percentText(tally.winRate()), tally.winRate())};
        cells.first()->setToolTip(plainToolTip(name));
        m_model.appendRow(cells);
    }
    const QHeaderView& header = *m_view->header();
    m_model.sort(header.sortIndicatorSection(), header.sortIndicatorOrder());

    constexpr int mostRowsSeen = 8;
    const int rowsSeen = rows.isEmpty() ? 2 : std::min(int(rows.size()), mostRowsSeen);
    setFixedHeight(header.sizeHint().height()
                   + rowsSeen * std::max(RowView::rowHeight, m_view->sizeHintForRow(0)));
}

} // namespace coil
