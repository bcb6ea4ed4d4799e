#pragma once

#include "core/library/GameExport.h"
#include "core/library/Statistics.h"
#include "ui/panels/LibraryPanel.h"
#include "ui/style/Theme.h"

namespace coil {

class CausesChart;
class DistributionChart;
class HeatMap;
class PlayerBox;
class TableBox;
class TallyTable;
class TallyTiles;
class ToneLabel;
class TrendChart;

/// The Statistics dock: totals, charts and tables of the games of one level or all, and of one
/// player or everyone.
class StatisticsPanel : public LibraryPanel {
    Q_OBJECT

public:
    explicit StatisticsPanel(GameLibrary& library, QWidget* parent = nullptr);

    void exportTo(const QString& path, ExportFormat format);

signals:
    /// How an export ended.
    void noticed(const QString& text, coil::Tone tone);

protected:
    void refresh() override;

private:
    QWidget* makeExportButton();
    QWidget* makeCharts();
    void chooseExportFile(ExportFormat format, const QString& suffix, const QString& filter);
    void askForFigures();
    void askForHeatMap(const ScoreTable& table, const QString& player);
    void showTallies(const Tallies& found, const QString& player);

    QList<ScoreTable> m_played;
    TableBox* m_tables;
    PlayerBox* m_players;
    TallyTiles* m_tiles;
    TrendChart* m_trend;
    DistributionChart* m_distribution;
    CausesChart* m_causes;
    ToneLabel* m_heatMapLevel;
    HeatMap* m_heatMap;
    TallyTable* m_byLevel;
    TallyTable* m_byPlayer;
};

} // namespace coil
