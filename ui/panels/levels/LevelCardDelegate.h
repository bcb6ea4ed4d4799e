#pragma once

#include "ui/panels/levels/LevelThumbnails.h"

#include <QStyledItemDelegate>

namespace coil {

/// Paints a row of a LevelListModel as a card: its picture, name and rules, or else its error.
class LevelCardDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    LevelCardDelegate(LevelThumbnails& thumbnails, QObject* parent);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    LevelThumbnails& m_thumbnails;
};

} // namespace coil
