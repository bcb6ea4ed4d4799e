#include "ui/versus/MatchDirector.h"

#include "ui/board/NameTagLayer.h"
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
    connect(&play, &PlayMode::setupChanged, this, &MatchDirector::drop);
    connect(&play, &Mode::activeChanged, this, &MatchDirector::showAll);
    connect(&play.model(), &GameModel::loaded, this, &MatchDirector::beginRound);
    connect(&play.model(), &GameModel::stepped, this,
            [this](Turns, StepEvents events) { followStep(events); });
    connect(&play.model(), &GameModel::stateChanged, this, &MatchDirector::showAll);
    connect(&play.recorder(), &Recorder::finished, this, &MatchDirector::countRound);
}

void MatchDirector::start(Match match)
{
    m_play.play(match.nextRound());
    takeUp(std::move(match));
}

bool MatchDirector::resume(const PlayedReplay& round)
{
    if (round.replay.seats.size() == 1)
        return false;
    Match match = Match::around(round.replay);
    m_play.resume(round, match.nextRound());
    takeUp(std::move(match));
    return true;
}

void MatchDirector::takeUp(Match match)
{
    if (!m_scoreboard) {
        m_scoreboard = new Scoreboard;
        m_stage.addBar(m_scoreboard);
    }
    m_match = std::move(match);
    beginRound();
    showAll();
}

void MatchDirector::drop()
{
    if (!m_match)
        return;
    // Its score must not come back with some later game.
    m_match->beginAgain();
    m_match->remember();
    m_match.reset();
    m_play.model().setRate(1);
    m_stage.presenter().setExtraFigures({});
    m_stage.presenter().setCheeredSeats(maxSnakes);
    showAll();
}

void MatchDirector::beginRound()
{
    if (!m_match)
        return;
    m_match->beginRound(m_play.recorder().replay().seed);
    m_match->remember();
}

void MatchDirector::countRound(const Replay& round)
{
    if (!m_match)
        return;
    m_match->addRound(round.result.winner);
    m_match->remember();
    m_play.setCourse(m_match->nextRound().course);
}

void MatchDirector::followStep(StepEvents events)
{
    if (m_match && (events.crashed || events.ate) && !m_play.model().board().isOver())
        showAll();
}

bool MatchDirector::isOnStage() const
{
    return m_match && m_play.isActive();
}

bool MatchDirector::arePeopleOut() const
{
    const std::vector<Snake>& snakes = m_play.model().board().snakes();
    return std::none_of(snakes.begin(), snakes.begin() + m_match->plan().people.size(),
                        std::mem_fn(&Snake::isAlive));
}

bool MatchDirector::needsWholeBoard() const
{
    // Rivals see every food, so one person does too unless the cells would be specks.
    constexpr int longestWholeSide = 128;
    const Map& map = m_play.model().board().map();
    return m_match->plan().people.size() > 1 || arePeopleOut()
           || std::max(map.width(), map.height()) <= longestWholeSide;
}

void MatchDirector::showAll()
{
    if (!m_scoreboard)
        return;
    m_scoreboard->setVisible(isOnStage());
    m_stage.view().setShared(isOnStage() && needsWholeBoard());
    if (!isOnStage())
        return;
    GameModel& model = m_play.model();
    model.setRate(arePeopleOut() && !model.board().isOver() ? rateWithoutPeople : 1);
    m_stage.presenter().setCheeredSeats(static_cast<int>(m_match->plan().people.size()));
    showScore();
    showNameTags();
    announce();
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

void MatchDirector::showNameTags()
{
    const GameModel& model = m_play.model();
    // Once a game is about to go on, they would hide what lies ahead.
    const bool isWaiting = model.state() == State::Paused
                           || (model.state() != State::Running && model.board().steps() == 0);
    const auto people = static_cast<int>(m_match->plan().people.size());
    QList<NameTag> tags;
    for (int seat = 0; isWaiting && seat < model.board().seats(); ++seat)
        tags.append({seatTitle(m_play.recorder().replay().seats, seat),
                     seat < people ? keysOfPerson(m_play.keys(), seat, people) : QString()});
    m_stage.scene().nameTags().showTags(tags, model.board());
}

void MatchDirector::announce()
{
    const QString pauseKey = keyNameOf(m_play.pauseAction());
    const GameModel& model = m_play.model();
    if (model.state() == State::Ready)
        m_play.announce(roundOpening(*m_match));
    else if (model.state() == State::Over)
        m_play.announce(
            roundEnding(*m_match, model.board(), m_play.recorder().replay().seats, pauseKey));
    else if (model.state() == State::Running && arePeopleOut())
        m_play.announce({tr("Out"), tr("The rivals finish the round at speed"), Tone::Danger});
    else if (model.state() == State::Running)
        m_play.announce({{},
                         tr("%1 to pause · %2 to start the round again")
                             .arg(pauseKey, keyNameOf(m_play.restartAction()))});
}

} // namespace coil
