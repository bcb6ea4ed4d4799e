#include "ui/play/watch/WatchMode.h"

#include "core/formats/ReplayFile.h"
#include "ui/dialogs/SlowJob.h"
#include "ui/play/PlayText.h"
#include "ui/play/Stage.h"
#include "ui/play/watch/Race.h"
#include "ui/play/watch/TakeOver.h"
#include "ui/play/watch/TransportBar.h"
#include "ui/style/Actions.h"
#include "ui/style/Icons.h"

namespace coil {
namespace {

using Opened = Result<TimelinePtr>;

Opened playThrough(Result<Replay> replay, QPromise<Opened>& promise)
{
    if (!replay)
        return replay.error();
    promise.setProgressRange(0, int(replay->turns.size()));
    auto timeline = std::make_shared<const Timeline>(std::move(*replay), [&](std::int64_t steps) {
        promise.setProgressValue(int(steps));
        return !promise.isCanceled();
    });
    if (const std::optional<Error> error = checkResult(timeline->replay(), timeline->result()))
        return *error;
    return timeline;
}

} // namespace

WatchMode::WatchMode(Stage& stage, const Clock& clock, QObject* parent)
    : Mode(stage, parent)
    , m_player(clock)
    , m_actions(*this)
{
    const auto on = [this](QAction* action, auto work) {
        connect(action, &QAction::triggered, this, work);
    };
    on(m_actions.play, &WatchMode::togglePlay);
    on(m_actions.toStart, [this] { m_player.seek(0); });
    on(m_actions.toEnd, [this] { m_player.seek(m_player.timeline()->steps()); });
    on(m_actions.stepBack, [this] { m_player.stepBack(); });
    on(m_actions.stepForward, [this] { m_player.stepForward(); });
    on(m_actions.previousMeal, [this] { m_player.seekPreviousMeal(); });
    on(m_actions.nextMeal, [this] { m_player.seekNextMeal(); });

    GameModel& model = m_player.model();
    connect(&model, &GameModel::stateChanged, this, &WatchMode::showState);
    connect(&model, &GameModel::stepped, this, [this](Turns, StepEvents events) {
        if (events.crashed || m_player.isAtEnd())
            showState();
    });
}

void WatchMode::watch(Replay replay, Kind kind)
{
    const auto shared = std::make_shared<Replay>(std::move(replay));
    open([shared] { return std::move(*shared); }, {}, kind);
}

void WatchMode::watchFile(const QString& path)
{
    open([path] { return readReplay(path); }, path, Kind::Ordinary);
}

void WatchMode::suspend()
{
    m_player.model().pause();
}

void WatchMode::enter()
{
    m_transport->show();
    stage().presenter().setModel(
        &m_player.model(), [this] { return seatedPlayers(m_player.timeline()->replay().seats); });
    showState();
}

void WatchMode::leave()
{
    m_player.model().pause();
    stage().presenter().setModel(nullptr);
    m_transport->hide();
}

void WatchMode::open(std::function<Result<Replay>()> read, const QString& path, Kind kind)
{
    delete m_opening;
    m_opening = startSlowJob<Opened>(
        stage(), tr("Playing the replay through…"),
        [read = std::move(read)](QPromise<Opened>& promise) {
            promise.addResult(playThrough(read(), promise));
        },
        [this, path, kind](const Opened& timeline) {
            m_opening.clear();
            if (!timeline)
                return stage().notices().showNotice(timeline.error().inFile(path).toString());
            m_kind = kind;
            show(*timeline);
            emit opened(path);
        });
}

void WatchMode::show(const TimelinePtr& timeline)
{
    if (!m_transport) {
        m_transport = new TransportBar(m_player, m_actions);
        stage().addBar(m_transport);
    }
    m_player.load(timeline);
    m_transport->showTimeline();
    activate();
    stage().setFocus();
    m_player.play();
}

void WatchMode::togglePlay()
{
    if (m_player.model().isUnderWay())
        m_player.model().pause();
    else
        m_player.play();
}

void WatchMode::showState()
{
    if (!isActive())
        return;
    const bool isPlaying = m_player.model().isUnderWay();
    nameAction(*m_actions.play, isPlaying ? tr("&Pause") : tr("&Play"));
    m_actions.play->setIcon(themedIcon(isPlaying ? "pause" : "play"));
    m_actions.takeOver->setEnabled(canTakeOver(m_player.model().board()));
    m_actions.race->setEnabled(Race::isPossibleAgainst(m_player.timeline()->replay()));
    announceState();
}

void WatchMode::announceState()
{
    const Board& board = m_player.model().board();
    const Replay& replay = m_player.timeline()->replay();
    const bool isPlaying = m_player.model().isUnderWay();
    const QString playKey = keyNameOf(*m_actions.play);
    const QString closeKey = keyNameOf(*m_actions.close);
    if (!m_player.isAtEnd()) {
        const QString headline =
            board.seats() == 1 ? tr("Replay: %1").arg(seatTitle(replay.seats, 0)) : tr("Replay");
        const QString hint = isPlaying ? tr("%1 to pause · %2 and %3 to step · %4 to close")
                                       : tr("%1 to play · %2 and %3 to step · %4 to close");
        stage().strip().setMessage({headline,
                                    hint.arg(playKey, keyNameOf(*m_actions.stepBack),
                                             keyNameOf(*m_actions.stepForward), closeKey),
                                    Tone::Info});
        return;
    }
    Caption ending =
        board.isOver() ? endingOf(board, replay.seats) : Caption{tr("The replay ends here")};
    ending.detail = tr("%1 to watch again · %2 to close").arg(playKey, closeKey);
    stage().strip().setMessage(ending);
    stage().scene().caption().showCaption(ending, board);
}

} // namespace coil
