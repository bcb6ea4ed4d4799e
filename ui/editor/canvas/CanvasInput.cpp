#include "ui/editor/canvas/CanvasInput.h"

#include "ui/board/BoardView.h"
#include "ui/editor/document/MapPieces.h"
#include "ui/editor/tools/Pen.h"

#include <QKeyEvent>

#include <cmath>

namespace coil {
namespace {

QPoint offsetOfArrow(int key)
{
    return {int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
            int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
}

} // namespace

CanvasInput::CanvasInput(BoardView& view, Pen& pen)
    : m_view(view)
    , m_pen(pen)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
    view.viewport()->setCursor(Qt::CrossCursor);
}

CanvasInput::~CanvasInput()
{
    m_view.viewport()->setMouseTracking(false);
    m_view.viewport()->unsetCursor();
}

bool CanvasInput::eventFilter(QObject* watched, QEvent* event)
{
    return watched == &m_view ? takeViewEvent(*event) : takeViewportEvent(*event);
}

bool CanvasInput::takeViewportEvent(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        mousePressed(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseMove:
        mouseMoved(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::MouseButtonRelease:
        mouseReleased(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        wheelTurned(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::ContextMenu:
        return true;
    case QEvent::Leave:
        m_pointer.reset();
        m_pen.hide();
        return false;
    default:
        return false;
    }
}

bool CanvasInput::takeViewEvent(QEvent& event)
{
    // The release of a button or key may now go elsewhere.
    if (event.type() == QEvent::FocusOut)
        letGo();
    if (event.type() != QEvent::KeyPress && event.type() != QEvent::KeyRelease)
        return false;
    const auto& key = static_cast<QKeyEvent&>(event);
    const bool isPress = event.type() == QEvent::KeyPress;
    m_pen.setShifted(key.key() == Qt::Key_Shift ? isPress
                                                : key.modifiers().testFlag(Qt::ShiftModifier));
    if (!isPress && key.key() == Qt::Key_Space && !key.isAutoRepeat())
        letGo();
    return isPress && keyPressed(key);
}

void CanvasInput::mousePressed(const QMouseEvent& event)
{
    m_view.setFocus();
    mouseMoved(event);
    const bool isOtherButtonHeld = event.buttons() != event.button();
    if (m_isPanning || event.button() == Qt::MiddleButton
        || event.modifiers().testFlag(Qt::ControlModifier))
        startPanning();
    else if (isOtherButtonHeld)
        m_pen.cancel();
    else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton)
        m_pen.press(event.button() == Qt::RightButton);
}

void CanvasInput::mouseMoved(const QMouseEvent& event)
{
    const QPointF before = std::exchange(m_pointer, event.position()).value_or(event.position());
    // As in other editors, the mouse pans while Space is held.
    if (std::exchange(m_spaceMayPan, false)) {
        m_pen.cancel();
        startPanning();
    }
    if (m_isPanning)
        return m_view.panBy(event.position() - before);
    m_pen.setShifted(event.modifiers().testFlag(Qt::ShiftModifier));
    m_pen.moveTo(m_view.cellAt(event.position()));
}

void CanvasInput::mouseReleased(const QMouseEvent& event)
{
    mouseMoved(event);
    stopPanning();
    if (event.button() != Qt::MiddleButton)
        m_pen.release();
}

void CanvasInput::startPanning()
{
    m_isPanning = true;
    m_view.viewport()->setCursor(Qt::ClosedHandCursor);
}

void CanvasInput::stopPanning()
{
    m_isPanning = m_spaceMayPan = false;
    m_view.viewport()->setCursor(Qt::CrossCursor);
}

void CanvasInput::letGo()
{
    stopPanning();
    m_pen.release();
}

void CanvasInput::wheelTurned(const QWheelEvent& event)
{
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_zoomAngle += event.angleDelta().y();
        if (const int notches = m_zoomAngle / QWheelEvent::DefaultDeltasPerStep; notches != 0)
            m_view.zoomBy(std::pow(zoomStep, notches), event.position());
        m_zoomAngle %= QWheelEvent::DefaultDeltasPerStep;
    } else {
        const QPoint offset =
            event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta();
        const bool isSideways = event.modifiers().testFlag(Qt::ShiftModifier) && offset.x() == 0;
        m_view.panBy(isSideways ? offset.transposed() : offset);
    }
    m_pen.moveTo(m_view.cellAt(event.position()));
}

bool CanvasInput::keyPressed(const QKeyEvent& event)
{
    const bool hasControl = event.modifiers().testFlag(Qt::ControlModifier);
    if (const QPoint offset = offsetOfArrow(event.key()); !offset.isNull()) {
        constexpr int leap = 5;
        moveCursor(hasControl ? leap * offset : offset);
        return true;
    }
    switch (event.key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // Space holds the pen down; Enter puts it down and lifts it.
        if (event.isAutoRepeat())
            return true;
        moveCursor({});
        m_spaceMayPan = event.key() == Qt::Key_Space;
        if (m_pen.isDown())
            m_pen.release();
        else
            m_pen.press(hasControl);
        return true;
    default:
        return false;
    }
}

void CanvasInput::moveCursor(QPoint offset)
{
    m_spaceMayPan = false;
    m_pen.moveTo(nearestOn(m_view.boardScene().map(), m_pen.position() + toPoint(offset)));
    m_view.reveal(m_pen.position());
}

} // namespace coil
