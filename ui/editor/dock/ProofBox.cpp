#include "ui/editor/dock/ProofBox.h"

#include "core/formats/GameText.h"
#include "ui/editor/document/LevelDocument.h"
#include "ui/style/Icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace coil {

ProofBox::ProofBox(const LevelDocument& document, QWidget* parent)
    : QWidget(parent)
    , m_progress(new QProgressBar)
    , m_cancel(new QPushButton(tr("Cancel")))
    , m_verdict(new QLabel)
    , m_watch(new QPushButton(themedIcon("play"), tr("Watch")))
{
    m_progress->setRange(0, Prover::games);
    m_progress->setFormat(tr("%v of %m games"));
    m_progress->setAccessibleName(tr("Games played by the autopilot"));
    m_verdict->setWordWrap(true);
    m_verdict->setTextFormat(Qt::PlainText);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_progress, 1);
    row->addWidget(m_cancel);
    row->addWidget(m_verdict, 1);
    row->addWidget(m_watch);
    hide();

    connect(&m_prover, &Prover::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_prover, &Prover::finished, this, &ProofBox::report);
    connect(m_cancel, &QPushButton::clicked, this, &ProofBox::dismiss);
    connect(m_watch, &QPushButton::clicked, this, [this] { emit watchRequested(m_typical); });
    connect(&document, &LevelDocument::changed, this, [this, &document] {
        const Level& level = document.level();
        if (m_course && (level.map != m_course->level.map || level.rules != m_course->level.rules))
            dismiss();
    });
}

void ProofBox::prove(const CoursePtr& course)
{
    m_course = course;
    m_progress->setValue(0);
    m_prover.start(course);
    setRunning(true);
    show();
}

void ProofBox::setRunning(bool isRunning)
{
    m_progress->setVisible(isRunning);
    m_cancel->setVisible(isRunning);
    m_verdict->setVisible(!isRunning);
    m_watch->setVisible(!isRunning);
}

void ProofBox::report(const Proof& proof)
{
    m_typical = proof.typical;
    const GameResult& result = m_typical.result;
    QStringList lines{tr("The autopilot won %1 of %2.").arg(proof.wins).arg(proof.games)};
    if (proof.wins > 0)
        lines << tr("Par: %1, %L2 steps.").arg(gameTimeText(result.time)).arg(result.steps);
    else
        lines << tr("Its best score was %L1.").arg(result.score);
    if (proof.unfinished > 0)
        lines << tr("%n game(s) did not end in %L1 steps.", nullptr, proof.unfinished)
                     .arg(Prover::maxSteps);
    m_verdict->setText(lines.join('\n'));
    setRunning(false);
}

void ProofBox::dismiss()
{
    m_prover.cancel();
    m_course.reset();
    m_typical = {};
    hide();
}

} // namespace coil
