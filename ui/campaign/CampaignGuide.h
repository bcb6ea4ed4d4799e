#pragma once

#include "core/campaign/Campaign.h"
#include "core/campaign/Medals.h"

#include <QObject>

class QAction;

namespace coil {

class CampaignBar;
class GameLibrary;
class PlayMode;
class Stage;
struct Caption;

/// Knows a campaign level however it was opened, shows its bar, names the medal that a win has
/// earned, and offers the next level.
class CampaignGuide : public QObject {
    Q_OBJECT

public:
    CampaignGuide(Stage& stage, PlayMode& play, GameLibrary& library, QObject* parent = nullptr);

    QAction& nextAction() { return *m_next; }

signals:
    void levelRequested(const QString& path);

private:
    void recognizeLevel();
    void askForBest();
    void showState();
    void narrate(Caption& caption) const;

    Stage& m_stage;
    PlayMode& m_play;
    GameLibrary& m_library;
    QAction* m_next;
    CampaignBar* m_bar = nullptr; ///< Made for the first campaign level.
    const CampaignLevel* m_level = nullptr;
    std::optional<Pars> m_pars; ///< None if the player has changed the level's rules.
};

} // namespace coil
