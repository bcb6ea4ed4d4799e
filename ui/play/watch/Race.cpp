#include "ui/play/watch/Race.h"

#include "core/formats/GameText.h"
#include "core/formats/ReplayFile.h"
#include "core/library/StoreFile.h"
#include "ui/play/PlayMode.h"
#include "ui/play/Stage.h"

#include <QDir>
#include <QLocale>

namespace coil {
namespace {

/// As in the high scores: by score, and then the faster game.
QString verdictOf(const GameResult& own, const GameResult& ghost)
{
    const auto lead = int(std::min<std::int64_t>(std::abs(own.score - ghost.score), INT_MAX));
    if (own.score != ghost.score)
        return own.score > ghost.score
                   ? Race::tr("You beat the ghost by %Ln point(s)", nullptr, lead)
                   : Race::tr("The ghost wins by %Ln point(s)", nullptr, lead);
    if (own.time == ghost.time || own.score == 0)
        return Race::tr("A dead heat with the ghost");
    const QString gap = gameTimeText(std::abs(own.time - ghost.time));
    return own.time < ghost.time ? Race::tr("You beat the ghost by %1").arg(gap)
                                 : Race::tr("The ghost wins by %1").arg(gap);
}

QString ghostPath(Seed seed)
{
    return QString("%1/ghost-%2.%3")
        .arg(StoreFile::defaultFolder(), QString::number(seed), replaySuffix);
}

} // namespace

Race::Race(Stage& stage, PlayMode& play, QObject* parent)
    : QObject(parent)
    , m_stage(stage)
    , m_play(play)
{
    connect(&play, &PlayMode::setupChanged, this,
            [this] { m_stage.presenter().setGhostFigure({}); });
    connect(&play.model(), &GameModel::stepped, this, &Race::keepGhost);
    connect(&play.recorder(), &Recorder::finished, this, &Race::dropGhost);
    connect(&play, &PlayMode::abandoned, this, &Race::dropGhost);
    connect(&play.model(), &GameModel::loaded, this, [this] { m_ghost.reset(); });
    connect(&stage.presenter(), &GamePresenter::aboutToShow, this, &Race::showGhost);
    play.addNarrator([this](Caption& caption) { narrate(caption); });
}

GameSetup Race::against(const TimelinePtr& ghost)
{
    const Replay& replay = ghost->replay();
    return {.course = replay.course,
            .seed = replay.seed,
            .takesChoices = false,
            .daily = replay.daily,
            .ghost = ghost};
}

bool Race::resume(const PlayedReplay& soFar)
{
    Result<Replay> ghost = readReplay(ghostPath(soFar.replay.seed));
    if (!ghost || !isPossibleAgainst(soFar.replay)
        || ghost->course->level != soFar.replay.course->level)
        return false;
    m_play.resume(soFar, against(std::make_shared<const Timeline>(std::move(*ghost))));
    return true;
}

void Race::keepGhost()
{
    const GameSetup& setup = m_play.setup();
    const Board& board = m_play.model().board();
    if (!setup.ghost || !setup.isKept || board.steps() != 1 || board.isOver())
        return;
    // If it cannot be written, nor can the game, and the player is told of that.
    QDir().mkpath(StoreFile::defaultFolder());
    std::ignore = saveReplay(ghostPath(setup.ghost->replay().seed), setup.ghost->replay());
}

void Race::dropGhost(const Replay& ended)
{
    if (m_play.setup().ghost && m_play.setup().isKept)
        QFile::remove(ghostPath(ended.seed));
}

void Race::showGhost(const GameModel& shown)
{
    if (!m_play.setup().ghost || &shown != &m_play.model())
        return;
    if (!m_ghost)
        m_ghost.emplace(m_play.setup().ghost);
    m_ghost->advanceTo(shown.shownTime());
    m_stage.scene().showGhost(m_ghost->board(), m_ghost->fraction());
    // In the end it is the score that the verdict goes by.
    const qint64 score = shown.board().isOver() ? m_play.setup().ghost->result().score
                                                : m_ghost->board().snake(0).score;
    m_stage.presenter().setGhostFigure({{tr("Ghost"), QLocale().toString(score), Tone::Muted}});
}

void Race::narrate(Caption& caption) const
{
    if (!m_play.setup().ghost)
        return;
    const GameResult& ghost = m_play.setup().ghost->result();
    const GameModel& model = m_play.model();
    if (model.state() == GameModel::State::Ready)
        caption = {tr("Race"),
                   tr("Beat %L1 in %2 · press a direction key to start")
                       .arg(ghost.score)
                       .arg(gameTimeText(ghost.time)),
                   Tone::Good};
    else if (model.state() == GameModel::State::Over)
        caption.detail.prepend(verdictOf(GameResult::of(model.board()), ghost) + " · ");
}

} // namespace coil
