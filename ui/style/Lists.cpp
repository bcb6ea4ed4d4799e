#include "ui/style/Lists.h"

#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QPainter>

namespace coil {

void paintRowHighlight(QPainter& painter, const QRect& row, QStyle::State state)
{
    if (state.testFlag(QStyle::State_Selected))
        flat::fillRounded(painter, row, theme().selection);
    else if (state.testFlag(QStyle::State_MouseOver))
        flat::fillRounded(painter, row, theme().header);
    if (!state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().accent);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(row).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.restore();
}

void paintEmptyState(QPainter& painter, const QRect& rect, const QString& title,
                     const QString& detail)
{
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QFont titleFont = scaledFont(1, QFont::Bold);
    const QFont detailFont = scaledFont(0.92);
    QRect room = rect.adjusted(16, 0, -16, 0);
    const int titleHeight =
        title.isEmpty() ? 0 : QFontMetrics(titleFont).boundingRect(room, flags, title).height() + 3;
    const int detailHeight = QFontMetrics(detailFont).boundingRect(room, flags, detail).height();
    // Better the title alone than a sentence cut through.
    const bool showsDetail = title.isEmpty() || titleHeight + detailHeight <= rect.height();
    const int height = titleHeight + (showsDetail ? detailHeight : 0);
    room.setTop(rect.top() + std::max(0, (rect.height() - height) / 2));

    painter.save();
    painter.setFont(titleFont);
    painter.setPen(theme().text);
    painter.drawText(room, flags, title);
    painter.setFont(detailFont);
    painter.setPen(theme().mutedText);
    if (showsDetail)
        painter.drawText(room.adjusted(0, titleHeight, 0, 0), flags, detail);
    painter.restore();
}

} // namespace coil
