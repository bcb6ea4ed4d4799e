#pragma once

#include <QStyledItemDelegate>

namespace coil {

class ReplayListModel;
class ReplayThumbnails;

/// Paints a game's row: its picture, three lines and a star.
class ReplayDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    ReplayDelegate(const ReplayListModel& model, ReplayThumbnails& thumbnails, QObject* parent);

    /// The parts of a row that answer to a click.
    static QRect pictureRect(const QRect& row);
    static QRect starRect(const QRect& row);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    void paintPicture(QPainter& painter, const QRect& rect, qint64 id, bool isHovered) const;

    const ReplayListModel& m_model;
    ReplayThumbnails& m_thumbnails;
};

} // namespace coil
