#include "ui/style/RowView.h"

#include "ui/style/Appearance.h"
#include "ui/style/Lists.h"
#include "ui/style/Text.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace coil {
namespace {

constexpr int cellPadding = 4;

/// Text alone: the view has painted the row behind it.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyleOptionViewItem cell = option;
        initStyleOption(&cell, index);
        const QRect room = cell.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        painter->setFont(cell.font);
        painter->setPen(theme().colorOf(Tone(index.data(RowView::toneRole).toInt())));
        paintElided(*painter, room, cell.displayAlignment, cell.text);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem cell = option;
        initStyleOption(&cell, index);
        return {cell.fontMetrics.horizontalAdvance(cell.text) + 2 * cellPadding + 2,
                std::max(RowView::rowHeight, cell.fontMetrics.height() + 4)};
    }
};

/// Marks the sorted column with a small arrow under its title, which takes no width.
class CompactHeader : public QHeaderView {
public:
    explicit CompactHeader(QWidget* parent)
        : QHeaderView(Qt::Horizontal, parent)
    {
        setFont(scaledFont(0.82, QFont::Bold));
        viewport()->setAutoFillBackground(false);
    }

    void fitColumns() { resizeSections(); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        const bool isSorted = section == sortIndicatorSection();
        const QColor color = isSorted ? theme().text : theme().mutedText;
        QRect used;
        painter->setFont(font());
        painter->setPen(color);
        painter->drawText(rect.adjusted(cellPadding, 0, -cellPadding, -4),
                          dataOf(section, Qt::TextAlignmentRole).toInt(),
                          dataOf(section, Qt::DisplayRole).toString(), &used);
        if (!isSorted)
            return;
        const QPointF middle(QRectF(used).center().x(), rect.bottom() - 2);
        const double down = sortIndicatorOrder() == Qt::DescendingOrder ? 1.75 : -1.75;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(theme().accent);
        painter->drawPolygon(QPolygonF({middle + QPointF(-3.5, -down), middle + QPointF(3.5, -down),
                                        middle + QPointF(0, down)}));
    }

    QSize sectionSizeFromContents(int section) const override
    {
        const QString title = dataOf(section, Qt::DisplayRole).toString();
        return {fontMetrics().horizontalAdvance(title) + 2 * cellPadding + 2,
                fontMetrics().height() + 8};
    }

private:
    QVariant dataOf(int section, int role) const
    {
        return model()->headerData(section, Qt::Horizontal, role);
    }
};

} // namespace

RowView::RowView(QAbstractItemModel& model, int wideColumn, QWidget* parent)
    : QTreeView(parent)
{
    auto* titles = new CompactHeader(this);
    setHeader(titles);
    setItemDelegate(new CellDelegate(this));
    QTreeView::setModel(&model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(EditKeyPressed);
    viewport()->setAutoFillBackground(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    // Only the rows in sight are measured, so that new rows never cost a frame.
    header()->setResizeContentsPrecision(0);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, titles, &CompactHeader::fitColumns);
    setSortingEnabled(true);
}

void RowView::setEmptyText(const QString& title, const QString& detail)
{
    m_emptyTitle = title;
    m_emptyDetail = detail;
    setAccessibleDescription(detail);
    viewport()->update();
}

bool RowView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    const bool isTaken = QTreeView::edit(index, trigger, event);
    emit editing(state() == EditingState);
    return isTaken;
}

void RowView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTreeView::closeEditor(editor, hint);
    emit editing(state() == EditingState);
}

void RowView::paintEvent(QPaintEvent* event)
{
    if (model()->rowCount() > 0)
        return QTreeView::paintEvent(event);
    QPainter painter(viewport());
    paintEmptyState(painter, viewport()->rect(), m_emptyTitle, m_emptyDetail);
}

void RowView::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                      const QModelIndex& index) const
{
    QStyle::State state;
    state.setFlag(QStyle::State_Selected, selectionModel()->isRowSelected(index.row()));
    state.setFlag(QStyle::State_HasFocus, hasFocus() && currentIndex().row() == index.row());
    state.setFlag(QStyle::State_KeyboardFocusChange,
                  window()->testAttribute(Qt::WA_KeyboardFocusChange));
    paintRowHighlight(*painter, {0, option.rect.y(), viewport()->width(), option.rect.height()},
                      state);
    QStyleOptionViewItem cell = option;
    for (int column = 0; column < model()->columnCount(); ++column) {
        cell.rect = visualRect(index.siblingAtColumn(column));
        itemDelegate()->paint(painter, cell, index.siblingAtColumn(column));
    }
}

} // namespace coil
