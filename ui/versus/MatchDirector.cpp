#include "ui/versus/MatchDirector.h"

#include "ui/play/PlayMode.h"
#include "ui/play/PlayText.h"
#include "ui/play/Stage.h"
#include "ui/versus/MatchText.h"
#include "ui/versus/Scoreboard.h"

#include <QLocale>

namespace coil {

using State = GameModel::State;

MatchDirector::MatchDirector(Stage& stage, PlayMode& play, QObject* parent)
    : QObject(parent)
    , m_stage(stage)
    , m_play(play)
{
    connect(&play, &PlayMode::setupChanged, this, &MatchDirector::followSetup);
    connect(&play, &Mode::activeChanged, this, &MatchDirector::showAll);
    connect(&play.model(), &GameModel::loaded, this, &MatchDirector::beginRound);
    connect(&play.model(), &GameModel::stepped, this,
            [this](Turns, StepEvents events) { followStep(events); });
    connect(&play.model(), &GameModel::stateChanged, this, &MatchDirector::showAll);
    connect(&play.recorder(), &Recorder::finished, this, &MatchDirector::countRound);
    play.addNarrator([this](Caption& caption) { narrate(caption); });
}

void MatchDirector::start(Match match)
{
    m_match = std::move(match);
    m_play.play(m_match->nextRound());
}

bool MatchDirector::resume(const PlayedReplay& round)
{
    if (round.replay.seats.size() == 1)
        return false;
    m_match = Match::around(round.replay);
    m_play.resume(round, m_match->nextRound());
    return true;
}

void MatchDirector::followSetup()
{
    if (!m_match || isRound())
        return;
    m_play.model().setRate(1);
    m_stage.presenter().setExtraFigures({});
    // The match comes back after the editor's trials, but its score must not with a later game.
    if (m_play.setup().isKept) {
        m_match->beginAgain();
        m_match->remember();
        m_match.reset();
    }
}

void MatchDirector::beginRound()
{
    if (!isRound())
        return;
    m_match->beginRound(m_play.recorder().replay().seed);
    m_match->remember();
}

void MatchDirector::countRound(const Replay& round)
{
    if (!isRound())
        return;
    m_match->addRound(round.result.winner);
    m_match->remember();
    m_play.setCourse(m_match->nextRound().course);
}

void MatchDirector::followStep(StepEvents events)
{
    if (isRound() && (events.crashed || events.ate) && !m_play.model().board().isOver()) {
        showAll();
        m_play.announceState();
    }
}

bool MatchDirector::isRound() const
{
    return m_play.setup().isRound;
}

void MatchDirector::showAll()
{
    const bool isOnStage = isRound() && m_play.isActive();
    if (isOnStage && !m_scoreboard) {
        m_scoreboard = new Scoreboard;
        m_stage.addBar(m_scoreboard);
    }
    if (m_scoreboard)
        m_scoreboard->setVisible(isOnStage);
    if (!isOnStage)
        return;
    GameModel& model = m_play.model();
    const bool isLeftToRivals = m_stage.presenter().arePeopleOut() && !model.board().isOver();
    model.setRate(isLeftToRivals ? rateWithoutPeople : 1);
    showScore();
}

void MatchDirector::showScore()
{
    const Board& board = m_play.model().board();
    const QLocale locale;
    const int goal = board.rules().goal;
    QList<Scoreboard::Entry> entries;
    for (int seat = 0; seat < board.seats(); ++seat) {
        const Snake& snake = board.snake(seat);
        entries.append({.name = seatTitle(m_play.recorder().replay().seats, seat),
                        .wins = m_match->winsOf(seat),
                        .progress = goal == Rules::fillGoal ? QString()
                                                            : locale.toString(snake.eaten) + '/'
                                                                  + locale.toString(goal),
                        .isOut = !snake.isAlive()});
    }
    const int roundsToWin = m_match->plan().roundsToWin;
    m_scoreboard->setScore(entries, roundsToWin);
    const int round = m_match->roundsPlayed() + (board.isOver() ? 0 : 1);
    m_stage.presenter().setExtraFigures(
        {{tr("Round"), locale.toString(round)}, {tr("First to"), locale.toString(roundsToWin)}});
}

void MatchDirector::narrate(Caption& caption) const
{
    if (!isRound())
        return;
    const QString pauseKey = keyNameOf(m_play.pauseAction());
    const GameModel& model = m_play.model();
    if (model.state() == State::Ready)
        caption = roundOpening(*m_match);
    else if (model.state() == State::Over)
        caption = roundEnding(*m_match, model.board(), m_play.recorder().replay().seats, pauseKey);
    else if (model.state() == State::Running && m_stage.presenter().arePeopleOut())
        caption = {tr("Out"), tr("The rivals finish the round at speed"), Tone::Danger};
    else if (model.state() == State::Running)
        caption = {{},
                   tr("%1 to pause · %2 to start the round again")
                       .arg(pauseKey, keyNameOf(m_play.restartAction()))};
}

} // namespace coil
