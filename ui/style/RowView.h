#pragma once

#include <QTreeView>

namespace coil {

/// A flat, sortable table for a narrow dock. One column takes the room that the others leave.
class RowView : public QTreeView {
    Q_OBJECT

public:
    /// A cell's Tone, if it is not plain.
    static constexpr int toneRole = Qt::UserRole;
    static constexpr int rowHeight = 24;

    RowView(QAbstractItemModel& model, int wideColumn, QWidget* parent = nullptr);

    /// Shown while there are no rows.
    void setEmptyText(const QString& title, const QString& detail);

    using QTreeView::edit;

signals:
    /// Whether a cell's editor is open, each time that this may have changed.
    void editing(bool isEditing);

protected:
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;

private:
    QString m_emptyTitle;
    QString m_emptyDetail;
};

} // namespace coil
