#pragma once

#include "ui/panels/levels/LevelThumbnails.h"

#include <QStyledItemDelegate>

class QListView;

namespace coil {

/// Paints a CampaignModel: a heading across the view, and under it a chapter's cards in one row.
class CampaignDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CampaignDelegate(LevelThumbnails& thumbnails, QListView& view);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    int rowWidth() const;
    QSize pictureSize() const;
    void paintLevel(QPainter& painter, const QStyleOptionViewItem& option,
                    const QModelIndex& index) const;

    LevelThumbnails& m_thumbnails;
    const QListView& m_view;
};

} // namespace coil
