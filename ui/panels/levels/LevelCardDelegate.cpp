#include "ui/panels/levels/LevelCardDelegate.h"

#include "ui/panels/levels/LevelListModel.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QPainter>

namespace coil {
namespace {

constexpr int cardPadding = 8;

void paintCardLine(QPainter& painter, QRect& line, const QString& text, const QFont& font,
                   const QColor& color)
{
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
    line.translate(0, line.height());
}

} // namespace

LevelCardDelegate::LevelCardDelegate(LevelThumbnails& thumbnails, QObject* parent)
    : QStyledItemDelegate(parent)
    , m_thumbnails(thumbnails)
{
}

QSize LevelCardDelegate::sizeHint(const QStyleOptionViewItem& option,
                                  const QModelIndex& /*index*/) const
{
    return LevelThumbnails::size
           + QSize(2 * cardPadding, 3 * cardPadding + 2 * option.fontMetrics.height());
}

void LevelCardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const
{
    const LevelEntry entry = entryAt(index);
    const QString detail = index.data(LevelListModel::DetailRole).toString();
    const bool isBroken = entry.state == LevelEntry::State::Broken;
    painter->save();

    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor fill = isSelected || option.state.testFlag(QStyle::State_MouseOver)
                            ? theme().control
                            : theme().header;
    flat::fillRounded(*painter, option.rect, isSelected ? theme().accent : fill, 9);
    flat::fillRounded(*painter, option.rect.adjusted(2, 2, -2, -2), fill, 7);

    const QRect picture(option.rect.topLeft() + QPoint(cardPadding, cardPadding),
                        LevelThumbnails::size);
    painter->fillRect(picture, theme().backdrop);
    painter->drawImage(picture.topLeft(),
                       m_thumbnails.pictureOf(entry, painter->device()->devicePixelRatio()));
    if (isBroken) {
        painter->setFont(scaledFont(0.85));
        painter->setPen(theme().danger);
        painter->drawText(picture.adjusted(6, 6, -6, -6), Qt::TextWordWrap, detail);
    }

    QRect line(picture.left(), picture.bottom() + cardPadding, picture.width(),
               option.fontMetrics.height());
    paintCardLine(*painter, line, entry.name, scaledFont(1, QFont::Bold), theme().text);
    paintCardLine(*painter, line, isBroken ? tr("Cannot be read") : detail, scaledFont(0.85),
                  entry.state == LevelEntry::State::Draft ? theme().warning : theme().mutedText);
    painter->restore();
}

} // namespace coil
