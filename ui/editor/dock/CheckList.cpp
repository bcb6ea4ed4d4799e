#include "ui/editor/dock/CheckList.h"

#include "core/formats/ProblemText.h"
#include "ui/editor/document/LevelChecker.h"
#include "ui/style/Appearance.h"
#include "ui/style/Icons.h"

namespace coil {

CheckList::CheckList(const LevelChecker& checker, QWidget* parent)
    : QListWidget(parent)
    , m_checker(checker)
{
    setAccessibleName(tr("Checks"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setResizeMode(Adjust);
    setSpacing(2);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QListWidget::itemClicked, this, &CheckList::choose);
    connect(this, &QListWidget::itemActivated, this, &CheckList::choose);
    connect(&checker, &LevelChecker::checked, this, &CheckList::refresh);
    connect(&Appearance::instance(), &Appearance::changed, this, &CheckList::refresh);
    refresh();
}

QSize CheckList::sizeHint() const
{
    // It keeps one height, so that the form above does not jump about during drawing.
    return {0, 5 * fontMetrics().height()};
}

void CheckList::refresh()
{
    const Findings& findings = m_checker.findings();
    clear();
    m_problems = findings.faults;
    m_problems.insert(m_problems.end(), findings.warnings.begin(), findings.warnings.end());
    for (const Problem& fault : findings.faults)
        addRow("fault", theme().danger, describe(fault));
    for (const Problem& warning : findings.warnings)
        addRow("warning", theme().warning, describe(warning));
    if (findings.course && m_problems.empty())
        addRow("check", theme().accent,
               tr("Ready to play, with an arena of %L1 cells")
                   .arg(findings.course->topology.arenaSize()));
}

void CheckList::addRow(const QString& icon, const QColor& color, const QString& text)
{
    auto* item =
        new QListWidgetItem(themedIcon(icon), locale().toUpper(text.left(1)) + text.mid(1), this);
    item->setForeground(color);
}

void CheckList::choose(const QListWidgetItem* item)
{
    if (m_problems.empty())
        return;
    const Problem& problem = m_problems[row(item)];
    if (!problem.cells.empty())
        emit placeChosen(m_checker.findings().course->level.map.pointOf(problem.cells.front()));
    else if (const QString key = keyToBlame(problem.kind); !key.isEmpty())
        emit ruleChosen(key);
}

} // namespace coil
