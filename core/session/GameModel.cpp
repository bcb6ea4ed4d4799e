#include "core/session/GameModel.h"

#include <cmath>

namespace coil {

GameModel::GameModel(const Clock& clock, QObject* parent)
    : QObject(parent)
    , m_clock(clock)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    setFrameRate(60);
    connect(&m_timer, &QTimer::timeout, this, &GameModel::tick);
}

void GameModel::load(Game game, std::vector<TurnSource*> sources, std::int64_t lastStep)
{
    m_timer.stop();
    m_game = std::move(game);
    m_sources = std::move(sources);
    m_lastStep = lastStep;
    m_shownMs = m_stepMs = board().nextStepMs();
    const State waiting = board().steps() == 0 ? State::Ready : State::Paused;
    m_state = board().isOver() ? State::Over : waiting;
    emit loaded();
    emit stateChanged(m_state);
}

int GameModel::beatsLeft() const
{
    return static_cast<int>(std::ceil(m_countInLeftMs / beatMs));
}

void GameModel::setFrameRate(double hertz)
{
    // Rounded down: a frame too many is unseen, a frame too few is a visible hitch.
    m_timer.setInterval(static_cast<int>(1000 / std::clamp(hertz, 30.0, 250.0)));
}

void GameModel::run()
{
    if (!canStep() || m_state == State::Running)
        return;
    startTicking();
    setState(State::Running);
    tick();
}

void GameModel::countIn()
{
    if (!canStep())
        return;
    m_countInLeftMs = countInBeats * beatMs;
    startTicking();
    setState(State::CountingIn);
    emit beat(beatsLeft());
}

void GameModel::pause()
{
    if (!isUnderWay())
        return;
    m_timer.stop();
    setState(State::Paused);
}

void GameModel::stepOnce()
{
    if (!canStep() || !areSourcesReady())
        return;
    m_timer.stop();
    setState(State::Paused);
    step();
    m_shownMs = m_stepMs;
    emit frame();
    if (board().isOver())
        setState(State::Over);
}

void GameModel::tick()
{
    if (!m_timer.isActive())
        return;
    const double now = m_clock.nowMs();
    const double elapsedMs = now - std::exchange(m_lastTickMs, now);
    if (elapsedMs > stallMs && m_pausesOnStall && isUnderWay())
        pause();
    else if (m_state == State::CountingIn)
        tickCountIn(elapsedMs);
    else
        tickSteps(std::min<double>(elapsedMs, stallMs));
}

void GameModel::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged(state);
}

void GameModel::startTicking()
{
    m_lastTickMs = m_clock.nowMs();
    m_timer.start();
}

void GameModel::tickCountIn(double elapsedMs)
{
    const int before = beatsLeft();
    m_countInLeftMs -= elapsedMs;
    if (m_countInLeftMs <= 0)
        setState(State::Running);
    else if (beatsLeft() != before)
        emit beat(beatsLeft());
}

void GameModel::tickSteps(double elapsedMs)
{
    // At a high rate, steps get half of a frame and drawing the rest.
    const double deadlineMs = m_lastTickMs + m_timer.interval() / 2.0;
    double owedMs = m_rate == fastestRate ? m_rate : m_shownMs + elapsedMs * m_rate;
    for (int taken = 0; owedMs >= m_stepMs && m_state == State::Running && canStep(); ++taken) {
        if ((taken > 0 && m_clock.nowMs() > deadlineMs && m_rate > 1) || !areSourcesReady())
            break;
        // What is left over carries into the next step, so that deadlines never drift.
        owedMs -= m_stepMs;
        step();
    }
    m_shownMs = std::min(owedMs, m_stepMs);

    // The last step is drawn to its end before the timer stops.
    const bool isDone = !canStep() && m_shownMs == m_stepMs;
    if (isDone)
        m_timer.stop();
    emit frame();
    if (board().isOver())
        setState(State::Over);
    else if (isDone)
        setState(State::Paused);
}

bool GameModel::canStep() const
{
    return hasGame() && !board().isOver() && board().steps() < m_lastStep;
}

bool GameModel::areSourcesReady() const
{
    for (int seat = 0; seat < board().seats(); ++seat) {
        if (board().snake(seat).isAlive() && !m_sources[seat]->isReady(board(), seat))
            return false;
    }
    return true;
}

void GameModel::step()
{
    Turns turns;
    for (int seat = 0; seat < board().seats(); ++seat) {
        const Snake& snake = board().snake(seat);
        turns.set(seat,
                  snake.isAlive() ? m_sources[seat]->nextTurn(board(), seat) : snake.heading());
    }
    m_stepMs = board().nextStepMs();
    m_shownMs = 0;
    const StepEvents events = m_game->step(turns);
    emit stepped(turns, events);
}

} // namespace coil
