#include "core/campaign/Progress.h"

#include "core/formats/LevelWriter.h"
#include "core/library/Database.h"
#include "core/library/ScoreTable.h"

namespace coil {

Medal bestMedal(Database& database, const CampaignLevel& level)
{
    const Level own = level.load();
    const Pars pars = Pars::of(own.rules, level.pilotSeconds);
    Medal best = Medal::None;
    database.forEachRow(
        "SELECT score, min(time_ms) FROM games WHERE score_table = ? AND standing IS NOT NULL "
        "AND outcome = ? GROUP BY score",
        {findScoreTable(database, {fingerprintOf(own)}), static_cast<int>(Outcome::Won)},
        [&](const QSqlQuery& row) {
            best = std::max(best, pars.medalFor({.outcome = Outcome::Won,
                                                 .score = row.value(0).toLongLong(),
                                                 .time = row.value(1).toLongLong()}));
        });
    return best;
}

Progress Progress::read(Database& database)
{
    Progress progress;
    for (const CampaignLevel& level : campaignLevels())
        progress.medals[level.index()] = bestMedal(database, level);
    return progress;
}

int Progress::countIn(std::span<const CampaignLevel> levels) const
{
    int count = 0;
    for (const CampaignLevel& level : levels)
        count += static_cast<int>(medals[level.index()]);
    return count;
}

const CampaignLevel& Progress::suggestion() const
{
    for (const Medal wanted : {Medal::Bronze, Medal::Gold}) {
        for (const CampaignLevel& level : campaignLevels()) {
            if (medals[level.index()] < wanted)
                return level;
        }
    }
    return campaignLevels().front();
}

} // namespace coil
