#pragma once

#include "core/library/LevelFolder.h"

#include <QAbstractListModel>

namespace coil {

/// The levels of one folder, as rows.
class LevelListModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        EntryRole = Qt::UserRole, ///< The row's `LevelEntry`.
        DetailRole,               ///< A line on its rules, or on what is wrong with it.
        PathRole,
        SearchRole,
    };

    explicit LevelListModel(const QString& folder, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    LevelFolder m_folder;
};

inline LevelEntry entryAt(const QModelIndex& index)
{
    return index.data(LevelListModel::EntryRole).value<LevelEntry>();
}

} // namespace coil
