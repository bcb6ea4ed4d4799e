#pragma once

#include "core/campaign/Campaign.h"
#include "core/campaign/Medals.h"

#include <QWidget>

class QLabel;

namespace coil {

class MedalLabel;

/// Under the board: where in the campaign this is, a word of advice, the medals and the way on.
class CampaignBar : public QWidget {
    Q_OBJECT

public:
    explicit CampaignBar(QAction& next, QWidget* parent = nullptr);

    /// With no pars, it says that medals need the level's own rules.
    void showLevel(const CampaignLevel& level, const std::optional<Pars>& pars);
    void showBest(Medal best);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_place;
    QLabel* m_advice;
    QList<MedalLabel*> m_medals;
};

} // namespace coil
