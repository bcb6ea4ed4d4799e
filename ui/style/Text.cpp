#include "ui/style/Text.h"

#include "core/formats/Tr.h"

#include <QLocale>

namespace coil {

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

QString dayText(const QDateTime& date)
{
    const QDate day = date.toLocalTime().date();
    const QDate today = QDate::currentDate();
    if (day == today)
        return Tr::tr("Today");
    if (day > today || day < today.addMonths(-11))
        return QLocale().toString(day, QLocale::ShortFormat);
    //: A day and a month, as QLocale takes them.
    return QLocale().toString(day, Tr::tr("d MMM"));
}

QString plainToolTip(const QString& text)
{
    return "<p style='white-space: pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace coil
