#pragma once

#include <QDateTime>
#include <QStyle>

/// What the docks' lists, tables and charts have in common.
namespace coil {

/// The rounded band behind a row that is selected or under the mouse, and its focus ring.
void paintRowHighlight(QPainter& painter, const QRect& row, QStyle::State state);

/// Says, in the middle of `rect`, what will appear there. The title may be empty.
void paintEmptyState(QPainter& painter, const QRect& rect, const QString& title,
                     const QString& detail);

} // namespace coil
