#include "ui/panels/scores/RecordChase.h"

#include "core/formats/GameText.h"
#include "core/formats/LevelWriter.h"
#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "core/library/Ranking.h"
#include "ui/board/EffectsLayer.h"
#include "ui/play/PlayMode.h"
#include "ui/play/Stage.h"

namespace coil {

RecordChase::RecordChase(PlayMode& play, Stage& stage, GameLibrary& library, QObject* parent)
    : QObject(parent)
    , m_play(play)
    , m_stage(stage)
    , m_library(library)
{
    connect(&play, &PlayMode::gameLoaded, this, &RecordChase::beginGame);
    connect(&play, &Mode::activeChanged, this, &RecordChase::showBest);
    connect(&library, &GameLibrary::changed, this, &RecordChase::askForBests);
    connect(&play.model(), &GameModel::stepped, this, [this](Turns, StepEvents events) {
        if (events.ate || events.tookBonus || m_play.model().board().isOver())
            noteStep();
    });
    connect(&play.model(), &GameModel::stateChanged, this, [this](GameModel::State state) {
        if (state == GameModel::State::Over)
            celebrate();
    });
    play.addNarrator([this](Caption& caption) { narrate(caption); });
}

Splits RecordChase::bestSplits() const
{
    return m_bests && m_bests->personal ? m_bests->personal->splits : Splits();
}

QString RecordChase::splitName(int split)
{
    return split == Splits::finish ? tr("Finish") : tr("%L1 foods").arg(Splits::foods[split]);
}

void RecordChase::askForBests()
{
    // A finished game goes on being compared with the ones before it, and not with itself.
    if (!m_course || m_play.model().board().isOver())
        return;
    const QString player = QString::fromStdString(m_play.recorder().replay().seats.front().name);
    m_library.ask(
        this,
        [key = m_table.key, player](Database& database) {
            return Bests{bestGame(database, key), bestGame(database, key, player)};
        },
        [this, key = m_table.key](const Bests& bests) {
            if (key != m_table.key)
                return;
            m_bests = bests;
            showBest();
            emit splitsChanged();
        });
}

void RecordChase::beginGame()
{
    const Replay& replay = m_play.recorder().replay();
    const Level& level = replay.course->level;
    const TableKey key{replay.course == m_course ? m_table.key.fingerprint : fingerprintOf(level),
                       QString::fromStdString(replay.daily)};
    m_course = replay.course;
    const bool wasMatch = std::exchange(m_isMatch, replay.seats.size() > 1);
    if (key != m_table.key || m_isMatch != wasMatch) {
        m_table = {key, QString::fromStdString(level.name), level.rules};
        m_bests.reset();
        emit tableChanged();
    }
    m_splits = m_play.splitsAtLoad();
    showBest();
    askForBests();
    emit splitsChanged();
}

void RecordChase::noteStep()
{
    showBest();
    const std::optional<int> split = m_splits.note(m_play.model().board());
    if (!split)
        return;
    emit splitsChanged();
    if (beats(std::nullopt))
        announceSplit(*split);
}

void RecordChase::announceSplit(int split)
{
    const GameTime time = m_splits.times[split].value_or(0);
    Caption caption{tr("%1 · %2").arg(splitName(split), gameTimeText(time))};
    if (const std::optional<GameTime> best = bestSplits().times[split]) {
        const QString gap = QLocale().toString(double(std::abs(time - *best)) / 1000, 'f', 1);
        caption.tone = time <= *best ? Tone::Good : Tone::Warning;
        caption.detail = time == *best  ? tr("Level with your best game")
                         : time < *best ? tr("%1 s ahead of your best game").arg(gap)
                                        : tr("%1 s behind your best game").arg(gap);
    }
    m_play.announce(caption);
}

RecordChase::Feat RecordChase::feat() const
{
    // The first score of a table has beaten nothing.
    if (!m_play.model().board().isOver() || !m_bests || !m_bests->overall)
        return Feat::None;
    if (beats(m_bests->overall))
        return Feat::Record;
    return m_bests->personal && beats(m_bests->personal) ? Feat::PersonalBest : Feat::None;
}

void RecordChase::narrate(Caption& caption) const
{
    if (feat() != Feat::None)
        caption = {feat() == Feat::Record ? tr("New record!") : tr("Personal best!"),
                   tr("%1 · %2").arg(caption.headline, caption.detail), Tone::Gold};
}

void RecordChase::celebrate()
{
    if (feat() == Feat::None || !m_play.isActive())
        return;
    if (feat() == Feat::Record)
        m_stage.scene().effects().celebrate();
    emit recordSet();
}

void RecordChase::showBest()
{
    if (!m_course || !m_play.isActive())
        return;
    const qint64 best = m_bests && m_bests->overall ? m_bests->overall->result.score : 0;
    const qint64 score = m_play.recorder().replay().result.score;
    std::optional<Hud::Figure> figure;
    if (m_bests && score > best && beats(m_bests->overall))
        figure = {tr("New best"), QLocale().toString(score), Tone::Gold};
    else if (best > 0)
        figure = {tr("Best"), QLocale().toString(best), Tone::Gold};
    m_stage.presenter().setBestFigure(figure);
}

/// Whether the game, if it ended now, would be ranked, and above that one.
bool RecordChase::beats(const std::optional<StoredGame>& best) const
{
    const Replay& replay = m_play.recorder().replay();
    const auto standingOf = [](const GameResult& result) {
        return std::pair(result.score, -result.time);
    };
    return m_play.setup().isKept && isRankable(replay.seats, replay.result.score)
           && (!best || standingOf(replay.result) > standingOf(best->result));
}

} // namespace coil
