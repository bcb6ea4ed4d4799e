#include "ui/panels/levels/CardPainter.h"

#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QPainter>

namespace coil {

QSize cardSizeFor(QSize picture, const QFontMetrics& metrics)
{
    return picture + QSize(2 * cardPadding, 3 * cardPadding + 2 * metrics.height());
}

QRect paintCard(QPainter& painter, const QStyleOptionViewItem& option, const QImage& picture,
                QSize pictureSize)
{
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor fill = isSelected || option.state.testFlag(QStyle::State_MouseOver)
                            ? theme().control
                            : theme().header;
    flat::fillRounded(painter, option.rect, isSelected ? theme().accent : fill, 9);
    flat::fillRounded(painter, option.rect.adjusted(2, 2, -2, -2), fill, 7);

    const QRect frame(option.rect.topLeft() + QPoint(cardPadding, cardPadding), pictureSize);
    painter.fillRect(frame, theme().backdrop);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frame, picture);
    return {frame.left(), frame.bottom() + cardPadding, frame.width(), option.fontMetrics.height()};
}

} // namespace coil
