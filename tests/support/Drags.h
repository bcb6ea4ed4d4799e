#pragma once

#include <QDragEnterEvent>

namespace coil::test {

/// Qt 6.4 takes only a QPoint here, which later versions deprecate for a QPointF.
inline QDragEnterEvent dragEnterAt(QPoint place, const QMimeData& data)
{
    constexpr bool takesPointF =
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, const QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>;
    using Place = std::conditional_t<takesPointF, QPointF, QPoint>;
    return QDragEnterEvent(Place{place}, Qt::CopyAction, &data, Qt::LeftButton, {});
}

} // namespace coil::test
