#pragma once

#include "core/campaign/Progress.h"
#include "ui/panels/levels/LevelListModel.h"

namespace coil {

class GameLibrary;

/// Each chapter's heading and then its levels, with the medals that have been won. A level's row
/// has the roles of a LevelListModel; a heading's has its idea as the detail.
class CampaignModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        MedalsRole = LevelListModel::SearchRole + 1, ///< How many are won in a level or chapter.
    };

    explicit CampaignModel(GameLibrary& library, QObject* parent = nullptr);

    const Progress& progress() const { return m_progress; }
    /// Reads the stored games again; `progressRead()` follows.
    void readProgress();

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void progressRead();

private:
    QVariant headingData(std::span<const CampaignLevel> levels, int role) const;
    QVariant levelData(const CampaignLevel& level, int role) const;
    QString toolTipOf(const CampaignLevel& level) const;
    QString searchTextOf(const CampaignLevel& level) const;

    GameLibrary& m_library;
    QList<LevelEntry> m_entries; ///< By level.
    Progress m_progress;
};

/// Such as "Medals: 7 of 18".
QString medalCountText(int won, qsizetype levels);

} // namespace coil
