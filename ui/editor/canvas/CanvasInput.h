#pragma once

#include <QObject>
#include <QPointF>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace coil {

class BoardView;
class Pen;

/// Works the pen and the camera with the board's mouse and key events.
class CanvasInput : public QObject {
    Q_OBJECT

public:
    static constexpr double zoomStep = 1.25;

    CanvasInput(BoardView& view, Pen& pen);
    ~CanvasInput() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeViewportEvent(QEvent& event);
    bool takeViewEvent(QEvent& event);

    void mousePressed(const QMouseEvent& event);
    void mouseMoved(const QMouseEvent& event);
    void mouseReleased(const QMouseEvent& event);
    void startPanning();
    void stopPanning();
    void letGo();
    void wheelTurned(const QWheelEvent& event);
    bool keyPressed(const QKeyEvent& event);
    void moveCursor(QPoint offset);

    BoardView& m_view;
    Pen& m_pen;
    std::optional<QPointF> m_pointer; ///< Where the mouse last was.
    bool m_isPanning = false;
    bool m_spaceMayPan = false; ///< Space is held, and no arrow key has moved the pen since.
    int m_zoomAngle = 0;        ///< What a touchpad has scrolled that does not yet make a notch.
};

} // namespace coil
