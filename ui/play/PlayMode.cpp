#include "ui/play/PlayMode.h"

#include "core/formats/ProblemText.h"
#include "ui/play/PlayText.h"
#include "ui/play/Stage.h"
#include "ui/style/Actions.h"
#include "ui/style/Icons.h"

#include <QKeyEvent>
#include <QRandomGenerator>

namespace coil {

namespace {

bool isLeftInTheMiddle(const Replay& replay)
{
    return !replay.turns.empty() && replay.result.outcome == Outcome::Unfinished;
}

} // namespace

using State = GameModel::State;

PlayMode::PlayMode(Stage& stage, const Clock& clock, QObject* parent)
    : Mode(stage, parent)
    , m_model(clock)
    , m_recorder(m_model)
    , m_pauseAction(addAction("play.pause", tr("&Pause"), Qt::Key_Space, "pause"))
    , m_restartAction(addAction("play.restart", tr("&New game"), Qt::Key_R, "restart"))
{
    connect(m_pauseAction, &QAction::triggered, this, &PlayMode::togglePause);
    connect(m_restartAction, &QAction::triggered, this, &PlayMode::restart);
    connect(&m_model, &GameModel::stateChanged, this, &PlayMode::showState);
    connect(&m_model, &GameModel::beat, this, &PlayMode::announceState);
    connect(&m_model, &GameModel::frame, this, &PlayMode::showGaze);
    connect(&m_choices, &GameChoices::changed, this, [this] {
        if (isActive() && m_model.state() == State::Ready && m_setup.takesChoices)
            restart();
    });
}

void PlayMode::play(GameSetup setup)
{
    changeSetup(std::move(setup));
    restart();
    activate();
}

void PlayMode::resume(const PlayedReplay& soFar, GameSetup setup)
{
    changeSetup(std::move(setup));
    load(soFar);
    activate();
}

void PlayMode::endTrials()
{
    if (!m_aside)
        return activate();
    Aside aside = *std::exchange(m_aside, {});
    changeSetup(std::move(aside.setup));
    m_choices.resetBorder(aside.border);
    if (isLeftInTheMiddle(aside.soFar))
        load(PlayedReplay(std::move(aside.soFar)));
    else
        restart();
    activate();
}

Rules PlayMode::nextRules() const
{
    const Rules& own = m_setup.course->level.rules;
    return m_setup.takesChoices ? m_choices.appliedTo(own) : own;
}

void PlayMode::setPlayerName(const QString& name)
{
    m_playerName = name;
    if (m_model.hasGame() && !m_model.board().isOver() && m_setup.seats.front().name.empty()
        && m_peoplesSeats == std::vector{0})
        m_recorder.rename(0, name.toStdString());
    if (m_aside && m_aside->setup.seats.size() == 1)
        m_aside->soFar.seats.front().name = name.toStdString();
}

void PlayMode::handOver(TurnSource* source)
{
    m_isHandedOver = source != nullptr;
    m_queues.front().clear();
    m_model.setSource(0, source ? source : &m_queues.front());
    m_model.setPausesOnStall(!source);
    if (source)
        m_recorder.markAssisted(0);
}

void PlayMode::announce(const Caption& caption)
{
    if (!isActive())
        return;
    stage().strip().setMessage(caption);
    if (m_model.state() == State::Running)
        stage().scene().caption().clear();
    else
        stage().scene().caption().showCaption(caption, m_model.board());
}

void PlayMode::announceState()
{
    if (!isActive())
        return;
    Caption caption = captionOfState();
    for (const Narrator& narrate : std::as_const(m_narrators))
        narrate(caption);
    announce(caption);
}

bool PlayMode::claimsKey(const QKeyEvent& event) const
{
    return m_keys.find(event, keySetsInUse()).has_value();
}

void PlayMode::pressKey(const QKeyEvent& event)
{
    const auto pressed = m_keys.find(event, keySetsInUse());
    const bool maySteer = m_model.state() == State::Ready || m_model.isUnderWay();
    if (!pressed || event.isAutoRepeat() || !maySteer || m_isHandedOver || m_peoplesSeats.empty())
        return;
    const int seat = m_peoplesSeats[m_peoplesSeats.size() == 1 ? 0 : pressed->set];
    m_queues[seat].push(pressed->direction, m_model.board().snake(seat).heading());
    showGaze();
    if (m_model.state() == State::Ready)
        togglePause();
}

void PlayMode::loseKeyboard()
{
    if (!m_isHandedOver)
        m_model.pause();
}

void PlayMode::suspend()
{
    m_model.pause();
}

void PlayMode::restart()
{
    PlayedReplay next = nextGame();
    next.replay.seats = m_setup.seats;
    next.replay.daily = m_setup.daily;
    Seat& first = next.replay.seats.front();
    if (first.name.empty() && first.kind != Seat::Kind::Computer)
        first.name = m_playerName.toStdString();
    abandonGame();
    load(std::move(next));
}

void PlayMode::togglePause()
{
    if (m_model.state() == State::Over)
        return restart();
    if (m_model.isUnderWay())
        return m_model.pause();
    // One person starts a game with their own key; anything else needs a moment to get ready.
    const bool needsCountIn = m_model.state() == State::Paused || m_peoplesSeats.size() > 1;
    if (needsCountIn && !m_isHandedOver)
        m_model.countIn();
    else
        m_model.run();
}

void PlayMode::enter()
{
    stage().presenter().setModel(&m_model, [this] { return players(); });
    if (m_model.hasGame())
        showState();
}

void PlayMode::leave()
{
    m_model.pause();
    stage().presenter().setModel(nullptr);
}

void PlayMode::changeSetup(GameSetup setup)
{
    if (m_setup.isKept && !setup.isKept) {
        m_model.pause();
        m_aside = {m_setup, m_recorder.replay(), m_choices.border()};
        m_recorder.begin({});
    } else if (m_aside && setup.isKept) {
        // It will not be gone back to now, and ends as any game does that is left for another.
        m_setup = std::move(m_aside->setup);
        m_recorder.begin(std::move(m_aside->soFar));
        m_aside.reset();
    }
    abandonGame();
    m_setup = std::move(setup);
    m_choices.resetBorder();
    emit setupChanged();
}

void PlayMode::abandonGame()
{
    const Replay& soFar = m_recorder.replay();
    if (isLeftInTheMiddle(soFar))
        emit abandoned(soFar);
    m_recorder.begin({.seats = soFar.seats});
}

PlayedReplay PlayMode::nextGame()
{
    if (m_setup.opening)
        return *m_setup.opening;
    const Seed seed = m_setup.seed.value_or(QRandomGenerator::global()->generate64() & maxSeed);
    return PlayedReplay({.course = nextCourse(), .seed = seed, .seats = m_setup.seats});
}

CoursePtr PlayMode::nextCourse()
{
    if (nextRules() == m_setup.course->level.rules)
        return m_setup.course;
    Level level = m_setup.course->level;
    level.rules = nextRules();
    CoursePtr course = makeCourse(std::move(level));
    const std::vector<Problem> faults = findFaults(*course);
    if (faults.empty())
        return course;
    stage().notices().showNotice(tr("This level keeps its own border, because with that one %1.")
                                     .arg(describe(faults.front())));
    m_choices.resetBorder();
    return nextCourse();
}

void PlayMode::load(PlayedReplay played)
{
    Replay& soFar = played.replay;
    soFar.result = GameResult::of(played.game.board());
    m_splitsAtLoad = played.splits;

    m_rivals.clear();
    m_peoplesSeats.clear();
    std::vector<TurnSource*> sources;
    for (int seat = 0; seat < std::ssize(soFar.seats); ++seat) {
        m_queues[seat].clear();
        if (soFar.seats[seat].kind == Seat::Kind::Computer && m_setup.makeRival) {
            sources.push_back(m_rivals.emplace_back(m_setup.makeRival(seat)).get());
        } else {
            sources.push_back(&m_queues[seat]);
            m_peoplesSeats.push_back(seat);
        }
    }
    m_isHandedOver = false;
    m_recorder.begin(std::move(soFar));
    m_model.setPausesOnStall(true);
    m_model.load(std::move(played.game), std::move(sources));
    emit gameLoaded();
}

QList<Player> PlayMode::players() const
{
    QList<Player> all = seatedPlayers(m_recorder.replay().seats);
    const int people = std::min<int>(std::ssize(m_peoplesSeats), SteeringKeys::setCount);
    for (int person = 0; person < people; ++person)
        all[m_peoplesSeats[person]].keys = keysOfPerson(m_keys, person, people);
    return all;
}

Caption PlayMode::captionOfState() const
{
    const QString pauseKey = keyNameOf(*m_pauseAction);
    const QString restartKey = keyNameOf(*m_restartAction);
    switch (m_model.state()) {
    case State::Ready:
        return {tr("Ready"), tr("Press a direction key to start"), Tone::Good};
    case State::CountingIn:
        return {QString::number(m_model.beatsLeft()), {}, Tone::Good};
    case State::Running:
        return {{},
                tr("%1 or %2 to turn · %3 to pause · %4 to restart")
                    .arg(m_keys.nameOf(0), m_keys.nameOf(1), pauseKey, restartKey)};
    case State::Paused:
        return {tr("Paused"), tr("%1 to go on · %2 to restart").arg(pauseKey, restartKey)};
    case State::Over:
        break;
    }
    Caption ending = endingOf(m_model.board(), m_recorder.replay().seats);
    ending.detail = tr("%1 or %2 to play again").arg(restartKey, pauseKey);
    return ending;
}

void PlayMode::showState()
{
    const bool isUnderWay = m_model.isUnderWay();
    nameAction(*m_pauseAction, isUnderWay ? tr("&Pause") : tr("&Play"));
    m_pauseAction->setIcon(themedIcon(isUnderWay ? "pause" : "play"));
    if (isUnderWay)
        stage().setFocus();
    announceState();
}

void PlayMode::showGaze()
{
    for (const int seat : m_peoplesSeats)
        stage().scene().setGaze(seat, m_queues[seat].next());
}

int PlayMode::keySetsInUse() const
{
    return std::clamp<int>(std::ssize(m_peoplesSeats), 2, SteeringKeys::setCount);
}

} // namespace coil
