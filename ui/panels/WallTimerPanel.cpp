#include "ui/panels/WallTimerPanel.h"

#include "core/formats/RuleTable.h"
#include "core/formats/Tr.h"
#include "ui/board/BorderLayer.h"
#include "ui/panels/CountdownRing.h"
#include "ui/play/GamePresenter.h"
#include "ui/play/PlayMode.h"
#include "ui/style/Appearance.h"
#include "ui/style/ToneLabel.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QtMath>

namespace coil {

WallTimerPanel::WallTimerPanel(const GamePresenter& presenter, PlayMode& play, QWidget* parent)
    : QWidget(parent)
    , m_presenter(presenter)
    , m_play(play)
    , m_ring(new CountdownRing)
    , m_state(new ToneLabel)
    , m_detail(new ToneLabel)
    , m_border(new QComboBox)
    , m_period(new QDoubleSpinBox)
{
    m_state->setObjectName("wallState");
    m_state->setFont(scaledFont(1.4, QFont::Bold));
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (const RuleSpec::Keyword& keyword : findRule(u"border")->keywords)
        m_border->addItem(Tr::tr(keyword.label));
    m_border->setAccessibleName(tr("Border for the next game"));
    m_border->setToolTip(m_border->accessibleName());
    m_period->setAccessibleName(tr("Time between the wall's changes in the next game"));
    m_period->setToolTip(m_period->accessibleName());
    m_period->setDecimals(1);
    m_period->setRange(0.1, findRule(u"border-period")->max / 1000.0);
    m_period->setSuffix(tr(" s"));
    m_period->setKeyboardTracking(false);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 10, 12, 10);
    grid->setVerticalSpacing(0);
    grid->setColumnMinimumWidth(0, m_ring->width() + 8);
    grid->addWidget(m_ring, 0, 0, 4, 1, Qt::AlignLeft);
    grid->addWidget(m_state, 0, 1, 1, 2);
    grid->addWidget(m_detail, 1, 1, 1, 2);
    grid->setRowMinimumHeight(2, 6);
    grid->addWidget(m_border, 3, 1);
    grid->addWidget(m_period, 3, 2);
    grid->setRowStretch(4, 1);

    connect(&presenter, &GamePresenter::shown, this, &WallTimerPanel::showState);
    connect(&play, &PlayMode::gameLoaded, this, &WallTimerPanel::showNextGame);
    connect(&play, &Mode::activeChanged, this, &WallTimerPanel::showNextGame);
    connect(m_border, &QComboBox::activated, this,
            [this] { chooseBorder(m_play.nextRules().borderPeriodMs); });
    connect(m_period, &QDoubleSpinBox::valueChanged, this,
            [this](double seconds) { chooseBorder(qRound(seconds * 1000)); });
    showState();
    showNextGame();
}

void WallTimerPanel::showState()
{
    const GameModel* model = m_presenter.model();
    const bool hasGame = model && model->hasGame();
    if (!hasGame || m_presenter.isWallTooFastToShow()) {
        m_ring->showShare(0, {}, Tone::Muted);
        m_state->setText(hasGame ? tr("Changing fast") : tr("No game"));
        m_state->setTone(Tone::Muted);
        m_detail->clear();
        return;
    }
    const Rules& rules = model->board().rules();
    if (!m_play.isActive())
        showBorderOf(rules);
    const GameTime time = model->shownTime();
    const bool isOpen = rules.isBorderOpenAt(time);
    const bool isClosing = borderWarning(rules, time) > 0;
    const Tone openTone = isClosing ? Tone::Warning : Tone::Info;
    const QString openText = isClosing ? tr("Closing") : tr("Open");
    m_state->setText(isOpen ? openText : tr("Solid"));
    m_state->setTone(isOpen ? openTone : Tone::Plain);

    if (rules.border != Border::Timed) {
        m_ring->showShare(1, "∞", isOpen ? openTone : Tone::Muted);
        m_detail->setText(isOpen ? tr("The edges wrap round") : tr("The edges are deadly"));
        return;
    }
    // In tenths of a second, so that the panel repaints ten times a second and not every frame.
    const double seconds = qCeil(rules.borderChangesIn(time) / 100.0) / 10.0;
    const QString left = locale().toString(seconds, 'f', seconds < 100 ? 1 : 0);
    m_ring->showShare(std::min(1.0, seconds * 1000 / rules.borderPeriodMs), left,
                      isOpen ? openTone : Tone::Muted);
    m_detail->setText((isOpen ? tr("Closes in %1 s") : tr("Opens in %1 s")).arg(left));
}

void WallTimerPanel::showNextGame()
{
    if (!m_play.setup().course)
        return;
    const Rules rules = m_play.nextRules();
    const bool mayChoose = m_play.isActive() && m_play.setup().takesChoices;
    showBorderOf(rules);
    m_border->setEnabled(mayChoose);
    m_period->setEnabled(mayChoose && rules.border == Border::Timed);
}

void WallTimerPanel::showBorderOf(const Rules& rules)
{
    const QSignalBlocker quiet(m_period);
    m_border->setCurrentIndex(static_cast<int>(rules.border));
    m_period->setValue(rules.borderPeriodMs / 1000.0);
}

void WallTimerPanel::chooseBorder(int periodMs)
{
    m_play.choices().setBorder(static_cast<Border>(m_border->currentIndex()), periodMs);
    showNextGame();
}

} // namespace coil
