#include "ui/window/Dock.h"

namespace coil {

Dock::Dock(const QString& id, const QString& title, PanelMaker makePanel, QWidget* parent)
    : QDockWidget(title, parent)
    , m_makePanel(std::move(makePanel))
{
    setObjectName(id);
    toggleViewAction()->setObjectName("dock." + id);
    // isVisible() is true even behind a tab; this signal tells the truth.
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isSeen) {
        if (isSeen)
            buildPanel();
    });
}

void Dock::reveal()
{
    buildPanel();
    show();
    raise();
}

void Dock::buildPanel()
{
    if (!m_makePanel)
        return;
    setWidget(std::exchange(m_makePanel, {})());
    widget()->show();
}

} // namespace coil
