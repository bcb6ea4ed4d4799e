#pragma once

#include <QObject>

class QMainWindow;

namespace coil {

/// While a dock or a separator is dragged, Qt holds on to parts of the layout, and goes on to use
/// them after a change has freed them. So a drag must end before any change, and before a dialog
/// or a menu opens that would take the button's release away from it.
class LayoutDrags : public QObject {
    Q_OBJECT

public:
    explicit LayoutDrags(QMainWindow& window);

    /// As if the button had been let go.
    void end();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMainWindow& m_window;
};

} // namespace coil
