#include "ui/style/Lists.h"

#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QCoreApplication>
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

void paintElided(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                 const QString& text)
{
    painter.drawText(rect, int(alignment) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, int(rect.width())));
}

void paintLine(QPainter& painter, QRect& line, const QString& text, const QFont& font,
               const QColor& color)
{
    painter.setFont(font);
    painter.setPen(color);
    paintElided(painter, line, Qt::AlignVCenter, text);
    line.translate(0, line.height());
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
    room.setTop(rect.top() + std::max(0, (rect.height() - titleHeight - detailHeight) / 2));

    painter.save();
    painter.setFont(titleFont);
    painter.setPen(theme().text);
    painter.drawText(room, flags, title);
    painter.setFont(detailFont);
    painter.setPen(theme().mutedText);
    painter.drawText(room.adjusted(0, titleHeight, 0, 0), flags, detail);
    painter.restore();
}

QString dayText(const QDateTime& date)
{
    const QDate day = date.toLocalTime().date();
    const QDate today = QDate::currentDate();
    if (day == today)
        return QCoreApplication::translate("Coil", "Today");
    if (day > today || day < today.addMonths(-11))
        return QLocale().toString(day, QLocale::ShortFormat);
    //: A day and a month, as QLocale takes them.
    return QLocale().toString(day, QCoreApplication::translate("Coil", "d MMM"));
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space: pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace coil
