#include "ui/campaign/CampaignBar.h"

#include "ui/campaign/MedalPainter.h"
#include "ui/style/Appearance.h"
#include "ui/style/ToneLabel.h"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace coil {

/// A medal, followed by what earns it.
class MedalLabel : public ToneLabel {
public:
    explicit MedalLabel(Medal medal)
        : m_medal(medal)
    {
        setContentsMargins(side + 3, 0, 6, 0);
        setMinimumHeight(side);
    }

    void showPar(const Pars& pars)
    {
        setText(pars.shortText(m_medal));
        setToolTip(pars.text(m_medal));
        setAccessibleName(toolTip());
    }

    void showBest(Medal best)
    {
        m_isWon = best >= m_medal;
        setTone(m_isWon ? Tone::Plain : Tone::Muted);
        setAccessibleDescription(m_isWon ? CampaignBar::tr("Earned") : QString());
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        ToneLabel::paintEvent(event);
        QPainter painter(this);
        paintMedal(painter, QRectF(0, (height() - side) / 2.0, side, side), m_medal, m_isWon);
    }

private:
    static constexpr int side = 22;

    Medal m_medal;
    bool m_isWon = false;
};

CampaignBar::CampaignBar(QAction& next, QWidget* parent)
    : QWidget(parent)
    , m_place(new ToneLabel({}, Tone::Plain))
    , m_advice(new ToneLabel)
{
    m_place->setFont(scaledFont(1, QFont::Bold));
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_advice->setWordWrap(true);
    auto* button = new QToolButton;
    button->setDefaultAction(&next);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);

    auto* top = new QHBoxLayout;
    top->addWidget(m_place, 1);
    for (const Medal medal : allMedals)
        top->addWidget(m_medals.emplace_back(new MedalLabel(medal)));
    top->addWidget(button);
    top->setSpacing(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 5, 12, 6);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_advice);
}

void CampaignBar::showLevel(const CampaignLevel& level, const std::optional<Pars>& pars)
{
    m_place->setText(tr("%1 · level %L2 of %L3")
                         .arg(campaignText(level.chapter().title))
                         .arg(level.index() + 1)
                         .arg(campaignLevels().size()));
    m_advice->setText(pars ? campaignText(level.advice)
                           : tr("Medals are won only at the level's own speed and border."));
    for (MedalLabel* label : std::as_const(m_medals)) {
        label->setVisible(pars.has_value());
        if (pars)
            label->showPar(*pars);
    }
}

void CampaignBar::showBest(Medal best)
{
    for (MedalLabel* label : std::as_const(m_medals))
        label->showBest(best);
}

void CampaignBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), theme().header);
}

} // namespace coil
