#include "ui/play/watch/TransportBar.h"

#include "core/formats/GameText.h"
#include "core/session/ReplayPlayer.h"
#include "ui/play/watch/RateBox.h"
#include "ui/play/watch/ScrubBar.h"
#include "ui/play/watch/WatchActions.h"
#include "ui/style/Appearance.h"
#include "ui/style/ToneLabel.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace coil {

TransportBar::TransportBar(ReplayPlayer& player, const WatchActions& actions, QWidget* parent)
    : QWidget(parent)
    , m_player(player)
    , m_scrubBar(new ScrubBar)
    , m_time(new ToneLabel)
    , m_rate(new RateBox)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 12, 4);
    row->setSpacing(2);
    for (QAction* action :
         {actions.toStart, actions.stepBack, actions.play, actions.stepForward, actions.toEnd}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(action != actions.play);
        button->setAutoRepeat(action->autoRepeat());
        row->addWidget(button);
    }
    m_scrubBar->setAccessibleName(tr("Position in the replay"));
    m_time->setAlignment(Qt::AlignCenter);
    row->addSpacing(10);
    row->addWidget(m_scrubBar, 1);
    row->addWidget(m_time);
    row->addWidget(m_rate);

    GameModel& model = player.model();
    connect(&model, &GameModel::loaded, this, &TransportBar::showPosition);
    connect(&model, &GameModel::frame, this, &TransportBar::showPosition);
    connect(m_scrubBar, &QSlider::valueChanged, this, [this](int step) { m_player.seek(step); });
    connect(m_scrubBar, &QSlider::sliderPressed, this, [this, &model] {
        m_playsAfterScrubbing = model.isUnderWay();
        model.pause();
    });
    connect(m_scrubBar, &QSlider::sliderReleased, this, [this, &model] {
        if (m_playsAfterScrubbing)
            model.run();
    });
    connect(m_rate, &QComboBox::currentIndexChanged, this,
            [this, &model] { model.setRate(m_rate->rate()); });
    connect(actions.slower, &QAction::triggered, this, [this] { m_rate->moveBy(-1); });
    connect(actions.faster, &QAction::triggered, this, [this] { m_rate->moveBy(1); });
}

void TransportBar::showTimeline()
{
    m_scrubBar->setTimeline(m_player.timeline());
    m_rate->setRate(1);
    // As wide as it will ever be, so that the scrub bar keeps its length.
    const QString longest = timeText(m_player.timeline()->result().time);
    m_time->setFixedWidth(m_time->fontMetrics().horizontalAdvance(longest) + 24);
    showPosition();
}

void TransportBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), theme().window);
}

void TransportBar::showPosition()
{
    const QSignalBlocker quiet(m_scrubBar);
    m_scrubBar->setValue(int(m_player.position()));
    m_time->setText(timeText(m_player.model().shownTime()));
}

QString TransportBar::timeText(qint64 time) const
{
    return tr("%1 / %2").arg(gameTimeText(time), gameTimeText(m_player.timeline()->result().time));
}

} // namespace coil
