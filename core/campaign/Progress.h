#pragma once

#include "core/campaign/Campaign.h"
#include "core/campaign/Medals.h"

#include <QList>

namespace coil {

class Database;

/// A level's best medal, from the games that people have won unaided by its own rules. The games
/// are the only record, so progress cannot disagree with the high scores.
Medal bestMedal(Database& database, const CampaignLevel& level);

struct Progress {
    QList<Medal> medals = QList<Medal>(std::ssize(campaignLevels())); ///< By level.

    static Progress read(Database& database);

    /// Three for gold, two for silver and one for bronze.
    int countIn(std::span<const CampaignLevel> levels) const;
    /// The first level not yet won; failing that the first without gold, or the very first.
    const CampaignLevel& suggestion() const;
};

} // namespace coil
