#include "ui/editor/dock/Workbench.h"

#include "ui/editor/EditMode.h"
#include "ui/editor/dock/CheckList.h"
#include "ui/editor/dock/LevelForm.h"
#include "ui/editor/dock/ProofBox.h"
#include "ui/style/Appearance.h"
#include "ui/style/ToneLabel.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QToolButton>

namespace coil {
namespace {

QLabel* sectionHeading(const QString& text)
{
    auto* label = new ToneLabel(text.toUpper());
    label->setFont(scaledFont(0.82, QFont::Bold));
    label->setContentsMargins(0, 4, 0, 0);
    return label;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(style);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (style == Qt::ToolButtonIconOnly) {
        button->setIconSize({20, 20});
        button->setMinimumHeight(30);
    }
    return button;
}

QLayout* toolGrid(const EditActions& commands)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    const auto addGroup = [grid](int row, int column, const QString& heading,
                                 const QList<QAction*>& actions) {
        grid->addWidget(sectionHeading(heading), 2 * row, column, 1, -1);
        for (QAction* action : actions)
            grid->addWidget(buttonFor(action, Qt::ToolButtonIconOnly), 2 * row + 1, column++);
    };
    const int firstPlacing = static_cast<int>(Tool::Id::Start);
    addGroup(0, 0, Workbench::tr("Draw"),
             commands.tools.first(firstPlacing) + QList{commands.filled});
    addGroup(1, 0, Workbench::tr("Place"), commands.tools.sliced(firstPlacing));
    addGroup(1, 5, Workbench::tr("Mirror"), commands.mirrors);
    addGroup(2, 0, Workbench::tr("Flip and rotate"), commands.transforms);
    addGroup(2, 5, Workbench::tr("Zoom"), commands.zooming);
    return grid;
}

QLayout* labelledRow(const QList<QAction*>& actions)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : actions)
        row->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon), 1);
    return row;
}

} // namespace

Workbench::Workbench(EditMode& mode, QWidget* parent)
    : QWidget(parent)
{
    const EditActions& commands = mode.actions();
    auto* form = new LevelForm(mode.document());
    auto* scroller = new QScrollArea;
    scroller->setWidget(form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* checks = new CheckList(mode.checker());
    auto* proof = new ProofBox(mode.document());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 10);
    column->setSpacing(4);
    column->addLayout(toolGrid(commands));
    column->addLayout(labelledRow(commands.wholeMap));
    column->addWidget(sectionHeading(tr("Rules")));
    column->addWidget(scroller, 1);
    column->addWidget(sectionHeading(tr("Checks")));
    column->addWidget(checks);
    column->addWidget(proof);
    column->addLayout(labelledRow({commands.tryIt, commands.prove}));

    connect(form, &LevelForm::refused, &mode,
            [&mode](const QString& cause) { mode.say(cause, Tone::Warning); });
    connect(checks, &CheckList::placeChosen, &mode, &EditMode::goTo);
    connect(checks, &CheckList::ruleChosen, form, [form, scroller](const QString& key) {
        auto* field = form->findChild<QWidget*>(key);
        scroller->ensureWidgetVisible(field);
        field->setFocus(Qt::ShortcutFocusReason);
    });
    connect(&mode, &EditMode::proofRequested, proof, &ProofBox::prove);
    connect(proof, &ProofBox::watchRequested, this, &Workbench::watchRequested);
}

} // namespace coil
