#include "ui/versus/VersusDialog.h"

#include "core/formats/GameText.h"
#include "core/formats/LevelFile.h"
#include "ui/board/Thumbnail.h"
#include "ui/play/PlayMode.h"
#include "ui/style/Controls.h"
#include "ui/style/Icons.h"
#include "ui/style/ToneLabel.h"
#include "ui/versus/Roster.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace coil {

VersusDialog::VersusDialog(PlayMode& play, const QString& lastLevel, QWidget* parent)
    : QDialog(parent)
    , m_arenas(new QComboBox)
    , m_rounds(new QSpinBox)
    , m_people(new QSpinBox)
    , m_rivals(new QSpinBox)
    , m_preview(new QLabel)
    , m_summary(new ToneLabel({}, Tone::Plain))
    , m_note(new ToneLabel)
    , m_start(new QPushButton(themedIcon("play"), tr("&Start")))
{
    setWindowTitle(tr("Versus"));
    const MatchPlan plan = MatchPlan::remembered();
    m_roster = new Roster(plan, play.keys(), play.playerName());
    for (const QString& path : arenaPaths())
        offerLevel(path);
    offerLevel(lastLevel);
    m_arenas->setCurrentIndex(std::max(0, offerLevel(plan.arenaPath)));
    m_rounds->setRange(1, MatchPlan::maxRoundsToWin);
    m_rounds->setValue(plan.roundsToWin);
    m_people->setRange(1, SteeringKeys::setCount);
    m_people->setValue(static_cast<int>(plan.people.size()));
    m_rivals->setValue(static_cast<int>(plan.rivals.size()));
    layOut();
    refresh();

    connect(m_arenas, &QComboBox::currentIndexChanged, this, &VersusDialog::refresh);
    connect(m_people, &QSpinBox::valueChanged, this, &VersusDialog::refresh);
    connect(m_rivals, &QSpinBox::valueChanged, this, &VersusDialog::refresh);
}

Match VersusDialog::match() const
{
    return {{m_arenas->currentData().toString(), m_rounds->value(), m_roster->people(),
             m_roster->rivals()},
            m_arena};
}

void VersusDialog::chooseLevel(const QString& path)
{
    const Result<ParsedLevel> parsed = loadLevel(path);
    const Result<CoursePtr> course = playableCourse(parsed);
    if (!course)
        return showNote(course.error().toString(), Tone::Danger);
    m_arenas->setCurrentIndex(std::max(0, offerLevel(path)));
    refresh();
    if (m_arena && !parsed->warnings.isEmpty())
        showNote(parsed->warnings.join('\n'), Tone::Warning);
}

void VersusDialog::layOut()
{
    m_preview->setFixedSize(340, 250);
    m_preview->setAccessibleName(tr("Preview"));
    auto* picture = new QVBoxLayout;
    picture->setSpacing(6);
    picture->addWidget(m_preview);
    for (QLabel* label : {m_summary, m_note}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setFixedWidth(m_preview->width());
        picture->addWidget(label, label == m_note ? 1 : 0);
    }

    m_arenas->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_arenas->setMinimumContentsLength(28);
    m_arenas->setMaxVisibleItems(16);
    auto* form = new QFormLayout;
    form->setSpacing(8);
    addNamedRow(*form, tr("&Arena"), m_arenas);
    addNamedRow(*form, tr("Rounds to &win"), m_rounds);
    addNamedRow(*form, tr("&People"), m_people);
    addNamedRow(*form, tr("&Rivals"), m_rivals);
    form->addRow(m_roster);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_start, QDialogButtonBox::AcceptRole);
    QPushButton* open = buttons->addButton(tr("&Other level…"), QDialogButtonBox::ResetRole);
    // Tab would skip the buttons that were made before the one that the box passes its focus to.
    buttons->setFocusProxy(nullptr);
    open->setIcon(themedIcon("open"));
    connect(open, &QPushButton::clicked, this, &VersusDialog::askForLevel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setSpacing(18);
    grid->addLayout(picture, 0, 0);
    grid->addLayout(form, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    m_start->setDefault(true);
}

int VersusDialog::offerLevel(const QString& path)
{
    const Result<CoursePtr> course = loadCourse(path);
    if (!course)
        return -1;
    if (const int listed = m_arenas->findData(path); listed >= 0) {
        m_levels[listed] = *course;
        return listed;
    }
    m_levels << *course;
    m_arenas->addItem(levelTitle((*course)->level), path);
    return m_arenas->count() - 1;
}

void VersusDialog::askForLevel()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Open an arena"), {},
                                                      tr("Levels (*.coil *.gnl);;All files (*)"));
    if (!path.isEmpty())
        chooseLevel(path);
}

void VersusDialog::refresh()
{
    const int people = m_people->value();
    m_rivals->setRange(people == 1 ? 1 : 0, maxSnakes - people);
    m_roster->setCounts(people, m_rivals->value());
    showArena(m_levels[m_arenas->currentIndex()]);
}

void VersusDialog::showArena(const CoursePtr& level)
{
    const int snakes = m_people->value() + m_rivals->value();
    m_arena = arenaFor(level, snakes);
    m_start->setEnabled(m_arena != nullptr);
    m_summary->setText(rulesSummary((m_arena ? m_arena : level)->level.rules, snakes));
    const QImage picture = m_arena
                               ? thumbnailOf(Board(match().nextRound().course, snakes),
                                             m_preview->size(), devicePixelRatio())
                               : thumbnailOf(level->level, m_preview->size(), devicePixelRatio());
    m_preview->setPixmap(QPixmap::fromImage(picture));

    const auto starts = static_cast<int>(level->topology.starts().size());
    if (!m_arena)
        showNote(tr("This level has no room for so many snakes."), Tone::Danger);
    else if (starts < snakes)
        showNote(tr("This level was made for fewer snakes. The others start where there is room, "
                    "which may not be fair."),
                 Tone::Warning);
    else
        showNote({}, Tone::Muted);
}

void VersusDialog::showNote(const QString& text, Tone tone)
{
    m_note->setText(text);
    m_note->setTone(tone);
}

} // namespace coil
