#pragma once

#include <QStyleOptionViewItem>

/// A level's card: a picture above two lines of text.
namespace coil {

inline constexpr int cardPadding = 8;

QSize cardSizeFor(QSize picture, const QFontMetrics& metrics);

/// Paints the card and its picture, which may be null. Returns the first line's place.
QRect paintCard(QPainter& painter, const QStyleOptionViewItem& option, const QImage& picture,
                QSize pictureSize);

} // namespace coil
