#include "core/session/BackgroundPilot.h"

#include "core/session/BackgroundPool.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

namespace coil {
namespace {

// A person soon leaves the route, so the pilot's lead grows only while it is followed.
constexpr qsizetype shortestLead = 4;
constexpr qsizetype longestLead = 20'000;
// A job hands in what it has after this long, so that the first advice is never late for the rest.
constexpr int jobMs = 3;

} // namespace

class BackgroundPilot::Rehearsal {
public:
    Rehearsal(Game game, Autopilot::Role role)
        : m_game(std::move(game))
        , m_pilot(role)
    {
    }

    bool isOver() const { return m_game.board().isOver(); }

    std::vector<Advice> playOn(qsizetype mostSteps)
    {
        const QDeadlineTimer deadline(jobMs, Qt::PreciseTimer);
        std::vector<Advice> advice;
        do {
            advice.push_back(step());
        } while (!isOver() && std::ssize(advice) < mostSteps && !deadline.hasExpired());
        return advice;
    }

private:
    Advice step()
    {
        const Direction turn = m_pilot.nextTurn(m_game.board(), 0);
        const std::span<const Segment> route = m_pilot.route();
        if (m_last.plan && std::ranges::equal(route, m_last.route().subspan(1)))
            ++m_last.stepsTaken;
        else
            m_last = {std::make_shared<const Route>(route.begin(), route.end())};
        m_last.isWinCertain = m_pilot.isWinCertain();
        m_game.step(turn);
        return m_last;
    }

    Game m_game;
    Autopilot m_pilot;
    Advice m_last;
};

BackgroundPilot::BackgroundPilot(const GameModel& model, Autopilot::Role role, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_role(role)
{
    connect(&model, &GameModel::stepped, this, &BackgroundPilot::follow);
    connect(&m_job, &QFutureWatcherBase::finished, this, &BackgroundPilot::takeThoughts);
    think();
}

bool BackgroundPilot::isReady(const Board& /*board*/, int /*seat*/)
{
    return advice() != nullptr;
}

Direction BackgroundPilot::nextTurn(const Board& /*board*/, int /*seat*/)
{
    return advice()->turn();
}

void BackgroundPilot::follow(Turns turns)
{
    if (advice() && advice()->turn() == turns[0]) {
        m_ahead.pop_front();
        ++m_stepsFollowed;
    } else {
        m_ahead.clear();
        m_rehearsal.reset();
        m_stepsFollowed = 0;
    }
    think();
}

void BackgroundPilot::think()
{
    if (m_isThinking || m_model.board().isOver())
        return;
    if (!m_rehearsal)
        m_rehearsal = std::make_shared<Rehearsal>(m_model.game(), m_role);
    const qsizetype lead = std::clamp(2 * m_stepsFollowed, shortestLead, longestLead);
    if (std::ssize(m_ahead) > lead / 2 || m_rehearsal->isOver())
        return;
    m_isThinking = true;
    m_job.setFuture(QtConcurrent::run(backgroundPool(), &Rehearsal::playOn, m_rehearsal, lead / 2));
}

void BackgroundPilot::takeThoughts()
{
    m_isThinking = false;
    const bool wasBehind = m_ahead.empty();
    if (m_rehearsal)
        std::ranges::move(m_job.future().takeResult(), std::back_inserter(m_ahead));
    think();
    if (wasBehind && advice())
        emit caughtUp();
}

} // namespace coil
