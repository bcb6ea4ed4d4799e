#include "ui/panels/levels/CampaignModel.h"

#include "core/formats/GameText.h"
#include "core/library/GameLibrary.h"
#include "ui/style/Text.h"

namespace coil {
namespace {

constexpr int rowsPerChapter = 1 + levelsPerChapter;

bool isHeading(const QModelIndex& index)
{
    return index.row() % rowsPerChapter == 0;
}

} // namespace

CampaignModel::CampaignModel(GameLibrary& library, QObject* parent)
    : QAbstractListModel(parent)
    , m_library(library)
{
    for (const CampaignLevel& level : campaignLevels())
        m_entries << readLevelEntry({.path = level.path()});
}

void CampaignModel::readProgress()
{
    m_library.ask(this, Progress::read, [this](const Progress& progress) {
        m_progress = progress;
        emit dataChanged(index(0), index(rowCount() - 1));
        emit progressRead();
    });
}

int CampaignModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : rowsPerChapter * static_cast<int>(campaignChapters().size());
}

Qt::ItemFlags CampaignModel::flags(const QModelIndex& index) const
{
    return isHeading(index) ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

QVariant CampaignModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const int first = index.row() / rowsPerChapter * levelsPerChapter;
    const std::span levels = campaignLevels().subspan(first, levelsPerChapter);
    return isHeading(index) ? headingData(levels, role)
                            : levelData(levels[index.row() % rowsPerChapter - 1], role);
}

QVariant CampaignModel::headingData(std::span<const CampaignLevel> levels, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return campaignText(levels.front().chapter().title);
    case LevelListModel::DetailRole:
        return campaignText(levels.front().chapter().idea);
    case MedalsRole:
        return m_progress.countIn(levels);
    case Qt::AccessibleDescriptionRole:
        return medalCountText(m_progress.countIn(levels), levelsPerChapter);
    case LevelListModel::SearchRole: {
        // So that it stays above whichever of its levels are found.
        QStringList texts;
        for (const CampaignLevel& level : levels)
            texts << searchTextOf(level);
        return texts.join('\n');
    }
    default:
        return {};
    }
}

QVariant CampaignModel::levelData(const CampaignLevel& level, int role) const
{
    const LevelEntry& entry = m_entries[level.index()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.name;
    case LevelListModel::DetailRole:
        return tr("Level %L1").arg(level.index() + 1);
    case MedalsRole:
        return m_progress.countIn({&level, 1});
    case Qt::AccessibleDescriptionRole:
        return medalText(m_progress.medals[level.index()]);
    case Qt::ToolTipRole:
        return toolTipOf(level);
    case LevelListModel::PathRole:
        return entry.path;
    case LevelListModel::EntryRole:
        return QVariant::fromValue(entry);
    case LevelListModel::SearchRole:
        return searchTextOf(level);
    default:
        return {};
    }
}

QString CampaignModel::toolTipOf(const CampaignLevel& level) const
{
    const LevelEntry& entry = m_entries[level.index()];
    const Pars pars = Pars::of(entry.rules, level.pilotSeconds);
    QStringList lines{entry.name, rulesSummary(entry.rules)};
    for (const Medal medal : allMedals)
        lines << pars.text(medal);
    return plainToolTip(lines.join('\n'));
}

QString CampaignModel::searchTextOf(const CampaignLevel& level) const
{
    const LevelEntry& entry = m_entries[level.index()];
    return QStringList{entry.name, campaignText(level.chapter().title),
                       campaignText(level.chapter().idea), rulesSummary(entry.rules)}
        .join('\n');
}

QString medalCountText(int won, qsizetype levels)
{
    const auto most = static_cast<int>(levels * std::ssize(allMedals));
    return CampaignModel::tr("Medals: %L1 of %L2").arg(won).arg(most);
}

} // namespace coil
