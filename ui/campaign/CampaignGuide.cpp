#include "ui/campaign/CampaignGuide.h"

#include "core/campaign/Progress.h"
#include "core/formats/GameText.h"
#include "core/library/GameLibrary.h"
#include "core/library/GameStore.h"
#include "ui/campaign/CampaignBar.h"
#include "ui/play/PlayMode.h"
#include "ui/play/Stage.h"

namespace coil {

CampaignGuide::CampaignGuide(Stage& stage, PlayMode& play, GameLibrary& library, QObject* parent)
    : QObject(parent)
    , m_stage(stage)
    , m_play(play)
    , m_library(library)
    , m_next(play.addAction("campaign.next", tr("Ne&xt level"), Qt::Key_N, "next-level"))
{
    connect(m_next, &QAction::triggered, this,
            [this] { emit levelRequested(m_level->next()->path()); });
    connect(&play, &PlayMode::gameLoaded, this, &CampaignGuide::recognizeLevel);
    connect(&play, &Mode::activeChanged, this, &CampaignGuide::showState);
    connect(&play.model(), &GameModel::stateChanged, this, &CampaignGuide::showState);
    connect(&library, &GameLibrary::changed, this, &CampaignGuide::askForBest);
    play.addNarrator([this](Caption& caption) { narrate(caption); });
}

void CampaignGuide::recognizeLevel()
{
    const Level& played = m_play.model().board().course()->level;
    const CampaignLevel* before =
        std::exchange(m_level, m_play.setup().isKept ? findInCampaign(played) : nullptr);
    if (m_level) {
        m_pars.reset();
        if (played.rules == m_level->load().rules)
            m_pars = Pars::of(played.rules, m_level->pilotSeconds);
        if (!m_bar) {
            m_bar = new CampaignBar(*m_next);
            m_stage.addBar(m_bar);
        }
        m_bar->showLevel(*m_level, m_pars);
        if (m_level != before) {
            m_bar->showBest(Medal::None);
            askForBest();
        }
    }
    showState();
}

void CampaignGuide::askForBest()
{
    if (!m_level)
        return;
    m_library.ask(
        this, [level = m_level](Database& database) { return bestMedal(database, *level); },
        [this, level = m_level](Medal best) {
            if (level == m_level)
                m_bar->showBest(best);
        });
}

void CampaignGuide::showState()
{
    const bool isShown = m_level && m_play.isActive();
    const GameModel& model = m_play.model();
    if (m_bar)
        m_bar->setVisible(isShown);
    // A stray key must not end a game that is going well.
    m_next->setEnabled(isShown && m_level->next() && !model.isUnderWay());
}

void CampaignGuide::narrate(Caption& caption) const
{
    if (!m_level || m_play.model().board().outcome() != Outcome::Won)
        return;
    const GameResult result = GameResult::of(m_play.model().board());
    const bool earnsMedal = m_pars && isRankable(m_play.recorder().replay().seats, result.score);
    const QString again = keyNameOf(m_play.restartAction());
    caption = {earnsMedal ? medalText(m_pars->medalFor(result)) : tr("Level won!"),
               m_level->next()
                   ? tr("%1 for the next level, %2 · %3 to play again")
                         .arg(keyNameOf(*m_next), levelTitle(m_level->next()->load()), again)
                   : tr("That was the last level · %1 to play again").arg(again),
               Tone::Gold};
}

} // namespace coil
