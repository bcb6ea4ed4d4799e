#include "ui/play/PilotControl.h"

#include "ui/board/RouteLayer.h"
#include "ui/play/PlayMode.h"
#include "ui/play/Stage.h"

namespace coil {

PilotControl::PilotControl(Stage& stage, PlayMode& play, QObject* parent)
    : QObject(parent)
    , m_stage(stage)
    , m_play(play)
    , m_route(new RouteLayer(stage.scene()))
    , m_steerAction(play.addAction("play.autopilot", tr("&Autopilot"), Qt::Key_P, "autopilot"))
    , m_hintAction(play.addAction("play.hint", tr("&Hint: show the route"), Qt::Key_H, "hint"))
    , m_fasterAction(play.addAction("play.faster", tr("Autopilot &faster"), Qt::Key_Plus))
    , m_slowerAction(play.addAction("play.slower", tr("Autopilot s&lower"), Qt::Key_Minus))
{
    m_steerAction->setCheckable(true);
    m_steerAction->setToolTip(tr("Let the autopilot steer. The game is then not ranked."));
    m_hintAction->setCheckable(true);
    connect(m_steerAction, &QAction::triggered, this,
            [this](bool isOn) { isOn ? takeOver() : handBack(); });
    connect(m_hintAction, &QAction::triggered, this, &PilotControl::toggleHint);
    connect(m_fasterAction, &QAction::triggered, this, [this] { setRateIndex(m_rateIndex + 1); });
    connect(m_slowerAction, &QAction::triggered, this, [this] { setRateIndex(m_rateIndex - 1); });
    for (QAction* action : {m_fasterAction, m_slowerAction}) {
        action->setEnabled(false);
        connect(m_steerAction, &QAction::toggled, action, &QAction::setEnabled);
    }

    connect(&play.model(), &GameModel::loaded, this, &PilotControl::reset);
    connect(&stage.presenter(), &GamePresenter::shown, this, &PilotControl::showAdvice);
    play.addNarrator([this](Caption& caption) { narrate(caption); });
}

void PilotControl::setRateIndex(int index)
{
    m_rateIndex = std::clamp<int>(index, 0, rates.size() - 1);
    if (isSteering())
        m_play.model().setRate(rates[m_rateIndex]);
    emit rateIndexChanged(m_rateIndex);
}

QString PilotControl::rateName(int index)
{
    return rates[index] == GameModel::fastestRate ? tr("Fastest") : tr("%1×").arg(rates[index]);
}

void PilotControl::takeOver()
{
    engagePilot(Autopilot::Role::Steering);
    m_steerAction->setChecked(true);
    m_hintAction->setChecked(true);
    m_play.handOver(m_pilot.get());
    m_play.model().setRate(rates[m_rateIndex]);
    m_play.model().run();
    m_play.announceState();
}

void PilotControl::handBack()
{
    m_play.handOver(nullptr);
    reset();
    if (m_play.model().isUnderWay())
        m_play.model().countIn();
}

void PilotControl::toggleHint(bool isOn)
{
    if (isOn && !isSteering())
        engagePilot(Autopilot::Role::Advising);
    else if (!isSteering())
        m_pilot.reset();
    m_hintAction->setChecked(isOn);
    showAdvice();
    m_play.announceState();
}

void PilotControl::engagePilot(Autopilot::Role role)
{
    if (m_play.model().board().isOver())
        m_play.restart();
    m_play.recorder().markAssisted(0);
    m_isWinCertain.reset();
    m_routeStep.reset();
    m_pilot = std::make_unique<BackgroundPilot>(m_play.model(), role);
    connect(m_pilot.get(), &BackgroundPilot::caughtUp, this, &PilotControl::showAdvice);
}

void PilotControl::reset()
{
    m_pilot.reset();
    m_isWinCertain.reset();
    m_play.model().setRate(1);
    for (QAction* action : {m_steerAction, m_hintAction}) {
        action->setChecked(false);
        action->setEnabled(m_play.model().board().seats() == 1);
    }
    showAdvice();
}

void PilotControl::showAdvice()
{
    const GameModel& model = m_play.model();
    const bool isLive = m_pilot && m_stage.presenter().model() == &model && !model.board().isOver();
    const BackgroundPilot::Advice* advice = isLive ? m_pilot->advice() : nullptr;
    if (!isLive || !m_hintAction->isChecked()) {
        m_route->clear();
        m_routeStep.reset();
    } else if (advice
               && std::exchange(m_routeStep, model.board().steps()) != model.board().steps()) {
        m_route->showRoute(model.board().snake(0).body.front(), advice->route());
    }
    if (advice && std::exchange(m_isWinCertain, advice->isWinCertain) != advice->isWinCertain)
        m_play.announceState();
}

void PilotControl::narrate(Caption& caption) const
{
    if (!m_pilot || m_play.model().state() != GameModel::State::Running)
        return;
    if (!isSteering()) {
        const QString key = keyNameOf(*m_hintAction);
        caption = {tr("Hint"), tr("This game is not ranked · %1 to hide the route").arg(key),
                   Tone::Gold};
        return;
    }
    const QString keys = tr("%1 to steer yourself · %2 and %3 for the rate · %4 for the route")
                             .arg(keyNameOf(*m_steerAction), keyNameOf(*m_fasterAction),
                                  keyNameOf(*m_slowerAction), keyNameOf(*m_hintAction));
    if (!m_isWinCertain)
        caption = {tr("Autopilot: planning"), keys, Tone::Info};
    else if (*m_isWinCertain)
        caption = {tr("Autopilot: a win is certain"), keys, Tone::Good};
    else
        caption = {tr("Autopilot: attempting a win"), keys, Tone::Gold};
}

} // namespace coil
