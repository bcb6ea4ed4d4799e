#pragma once

#include <QDockWidget>

#include <functional>

namespace coil {

/// A dock whose panel is built when it is first seen, so that those behind tabs cost no start-up.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    using PanelMaker = std::function<QWidget*()>;

    Dock(const QString& id, const QString& title, PanelMaker makePanel, QWidget* parent);

    /// Opens the dock and brings it to the front of its tabs.
    void reveal();

private:
    void buildPanel();

    PanelMaker m_makePanel;
};

} // namespace coil
