#pragma once

#include <QDateTime>
#include <QPainter>

namespace coil {

/// One line in the painter's font and pen, cut short with an ellipsis where `rect` ends.
void paintElided(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
                 const QString& text);

/// The same in a font and colour. It moves `line` down to the next.
void paintLine(QPainter& painter, QRect& line, const QString& text, const QFont& font,
               const QColor& color);

/// As short as is clear: "Today", "30 Dec" within the last months, or else the date in figures.
QString dayText(const QDateTime& date);

/// A tooltip that shows this very text, even if it looks like markup.
QString plainToolTip(const QString& text);

} // namespace coil
