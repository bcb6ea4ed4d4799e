#include "ui/panels/levels/LevelCardDelegate.h"

#include "ui/panels/levels/CardPainter.h"
#include "ui/panels/levels/LevelListModel.h"
#include "ui/style/Appearance.h"
#include "ui/style/Text.h"

#include <QPainter>

namespace coil {

LevelCardDelegate::LevelCardDelegate(LevelThumbnails& thumbnails, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_thumbnails(thumbnails)
{
}

QSize LevelCardDelegate::sizeHint(const QStyleOptionViewItem& option,
                                  const QModelIndex& /*index*/) const
{
    return cardSizeFor(LevelThumbnails::size, option.fontMetrics);
}

void LevelCardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const
{
    const LevelEntry entry = entryAt(index);
    const QString detail = index.data(LevelListModel::DetailRole).toString();
    const bool isBroken = entry.state == LevelEntry::State::Broken;
    painter->save();

    const QImage picture = m_thumbnails.pictureOf(entry, painter->device()->devicePixelRatio());
    QRect line = paintCard(*painter, option, picture, LevelThumbnails::size);
    if (isBroken) {
        painter->setFont(scaledFont(0.85));
        painter->setPen(theme().danger);
        const QRect frame(option.rect.topLeft() + QPoint(cardPadding, cardPadding),
                          LevelThumbnails::size);
        painter->drawText(frame.adjusted(6, 6, -6, -6), Qt::TextWordWrap, detail);
    }

    paintLine(*painter, line, entry.name, scaledFont(1, QFont::Bold), theme().text);
    paintLine(*painter, line, isBroken ? tr("Cannot be read") : detail, scaledFont(0.85),
              entry.state == LevelEntry::State::Draft ? theme().warning : theme().mutedText);
    painter->restore();
}

} // namespace coil
