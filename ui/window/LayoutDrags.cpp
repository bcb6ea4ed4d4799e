#include "ui/window/LayoutDrags.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QMouseEvent>

namespace coil {

LayoutDrags::LayoutDrags(QMainWindow& window)
    : m_window(window)
{
    qApp->installEventFilter(this);
}

void LayoutDrags::end()
{
    QMouseEvent release(QEvent::MouseButtonRelease, QPointF(), QCursor::pos(), Qt::LeftButton,
                        Qt::NoButton, Qt::NoModifier);
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        QCoreApplication::sendEvent(dock, &release);
    QCoreApplication::sendEvent(&m_window, &release);
}

bool LayoutDrags::eventFilter(QObject* watched, QEvent* event)
{
    const auto* shown = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
    if (shown && (shown->isModal() || shown->windowType() == Qt::Popup))
        end();
    return false;
}

} // namespace coil
