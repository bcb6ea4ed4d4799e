#include "ui/editor/dock/EditorPanel.h"

#include "ui/editor/EditMode.h"
#include "ui/editor/dock/Workbench.h"
#include "ui/style/ToneLabel.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace coil {

EditorPanel::EditorPanel(EditMode& mode, const QList<QAction*>& waysIn, QWidget* parent)
    : QWidget(parent)
    , m_mode(mode)
    , m_invitation(new QWidget)
{
    auto* words =
        new ToneLabel(tr("Draw walls and portals, set the rules, and try your level at once."));
    words->setWordWrap(true);
    auto* invitation = new QVBoxLayout(m_invitation);
    invitation->addWidget(words);
    for (QAction* action : waysIn) {
        auto* button = new QPushButton(action->icon(), action->iconText());
        invitation->addWidget(button);
        button->setVisible(action->isVisible());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::visibleChanged, button,
                [=] { button->setVisible(action->isVisible()); });
    }
    invitation->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_invitation);
    connect(&mode, &Mode::activeChanged, this, &EditorPanel::showPage);
    showPage();
}

QSize EditorPanel::minimumSizeHint() const
{
    // The workbench has the dock area to itself. Were its height counted, the window would grow in
    // the moment when the other docks come back.
    return {QWidget::minimumSizeHint().width(), m_invitation->minimumSizeHint().height()};
}

void EditorPanel::showPage()
{
    if (m_mode.isActive() && !m_workbench) {
        m_workbench = new Workbench(m_mode);
        layout()->addWidget(m_workbench);
        connect(m_workbench, &Workbench::watchRequested, this, &EditorPanel::watchRequested);
    }
    m_invitation->setVisible(!m_mode.isActive());
    if (m_workbench)
        m_workbench->setVisible(m_mode.isActive());
}

} // namespace coil
