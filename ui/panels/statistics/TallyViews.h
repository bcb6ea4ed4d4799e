#pragma once

#include "core/library/Statistics.h"

#include <QStandardItemModel>
#include <QWidget>

namespace coil {

class RowView;

/// The headline figures, a tile each.
class TallyTiles : public QWidget {
    Q_OBJECT

public:
    TallyTiles();

    void setFigures(const Tally& total, const Streak& streak);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<std::pair<QString, QString>> m_tiles; ///< Names and values.
};

/// The same figures for each level or player, in a table that is as tall as its rows.
class TallyTable : public QWidget {
    Q_OBJECT

public:
    TallyTable(const QString& name, const QString& nameTitle, const QString& emptyText);

    void setRows(const QMap<QString, Tally>& rows);

private:
    QStandardItemModel m_model;
    RowView* m_view;
};

} // namespace coil
