#include "ui/panels/statistics/StatisticsPanel.h"

#include "core/campaign/Daily.h"
#include "core/formats/SafeFile.h"
#include "core/library/GameLibrary.h"
#include "ui/dialogs/SavePath.h"
#include "ui/dialogs/SlowJob.h"
#include "ui/panels/ScopeBoxes.h"
#include "ui/panels/statistics/HeatMap.h"
#include "ui/panels/statistics/ScoreCharts.h"
#include "ui/panels/statistics/TallyViews.h"
#include "ui/style/Appearance.h"
#include "ui/style/Icons.h"
#include "ui/style/ToneLabel.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>
#include <QScrollArea>
#include <QToolButton>

namespace coil {
namespace {

void exportToFile(QPromise<std::optional<Error>>& promise, const StoreFile& store,
                  const QString& path, ExportFormat format)
{
    promise.setProgressRange(0, 100);
    QByteArray text;
    const std::optional<StoreFailure> failure = store.read([&](Database& database) {
        text = exportGames(database, format, [&](int percent) {
            promise.setProgressValue(percent);
            return !promise.isCanceled();
        });
    });
    if (!promise.isCanceled())
        promise.addResult(failure ? Error{failure->cause, {}, store.path()}
                                  : writeSafely(path, text));
}

} // namespace

StatisticsPanel::StatisticsPanel(GameLibrary& library, QWidget* parent)
    : LibraryPanel(library, parent)
    , m_tables(new TableBox(tr("All levels")))
    , m_players(new PlayerBox)
    , m_tiles(new TallyTiles)
    , m_trend(new TrendChart)
    , m_distribution(new DistributionChart)
    , m_causes(new CausesChart)
    , m_heatMapLevel(new ToneLabel)
    , m_heatMap(new HeatMap)
    , m_byLevel(
          new TallyTable(tr("By level"), tr("Level"), tr("Each level that you play gets a row.")))
    , m_byPlayer(new TallyTable(tr("By player"), tr("Player"), tr("Each player gets a row.")))
{
    auto* filters = new QHBoxLayout;
    filters->setContentsMargins(0, 0, 10, 0);
    filters->addWidget(m_tables, 1);
    for (QWidget* control : {static_cast<QWidget*>(m_players), makeExportButton()}) {
        control->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        filters->addWidget(control);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 0, 0);
    column->setSpacing(5);
    column->addLayout(filters);
    column->addWidget(makeCharts(), 1);

    connect(m_tables, &QComboBox::activated, this, &StatisticsPanel::askForFigures);
    connect(m_players, &QComboBox::activated, this, &StatisticsPanel::askForFigures);
}

void StatisticsPanel::exportTo(const QString& path, ExportFormat format)
{
    const auto work = [store = StoreFile(library().folder()), path,
                       format](QPromise<std::optional<Error>>& promise) {
        exportToFile(promise, store, path, format);
    };
    const auto tell = [this, path](const std::optional<Error>& error) {
        if (error)
            emit noticed(tr("Your games were not exported. %1").arg(error->toString()),
                         Tone::Danger);
        else
            emit noticed(tr("Your games were exported to %1.").arg(QDir::toNativeSeparators(path)),
                         Tone::Good);
    };
    startSlowJob<std::optional<Error>>(*this, tr("Exporting your games…"), work, tell);
}

void StatisticsPanel::refresh()
{
    library().ask(
        this,
        [](Database& database) {
            return std::pair(playedTables(database), playersOf(database, 0));
        },
        [this](const std::pair<QList<ScoreTable>, QStringList>& found) {
            m_played = found.first;
            m_tables->setTables(m_played, m_tables->table().key);
            m_players->setPlayers(found.second);
            askForFigures();
        });
}

QWidget* StatisticsPanel::makeExportButton()
{
    auto* button = new QToolButton;
    button->setIcon(themedIcon("save"));
    button->setAccessibleName(tr("Export all games"));
    button->setToolTip(button->accessibleName());
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    menu->addAction(tr("Export as &CSV…"), this, [this] {
        chooseExportFile(ExportFormat::Csv, "csv", tr("CSV files (*.csv)"));
    });
    menu->addAction(tr("Export as &JSON…"), this, [this] {
        chooseExportFile(ExportFormat::JsonArray, "json", tr("JSON files (*.json)"));
    });
    button->setMenu(menu);
    return button;
}

QWidget* StatisticsPanel::makeCharts()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 2, 10);
    column->setSpacing(5);
    column->addWidget(m_tiles);
    m_heatMapLevel->setFont(scaledFont(0.82));
    m_heatMapLevel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QWidget* section : std::initializer_list<QWidget*>{m_trend, m_distribution, m_causes,
                                                            m_heatMap, m_byLevel, m_byPlayer}) {
        auto* heading = new ToneLabel(section->accessibleName(), Tone::Plain);
        heading->setFont(scaledFont(0.92, QFont::Bold));
        column->addSpacing(6);
        column->addWidget(heading);
        if (section == m_heatMap)
            column->addWidget(m_heatMapLevel);
        column->addWidget(section);
    }
    column->addStretch();

    auto* area = new QScrollArea;
    area->setAccessibleName(tr("Statistics"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The heat map's height follows its width, so a bar that came and went would never settle.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    area->setWidget(page);
    return area;
}

void StatisticsPanel::chooseExportFile(ExportFormat format, const QString& suffix,
                                       const QString& filter)
{
    if (const QString path = askSavePath(*this, "coil-games", suffix, filter); !path.isEmpty())
        exportTo(path, format);
}

/// A question for each chart, so that none waits for all the others.
void StatisticsPanel::askForFigures()
{
    const StatisticsScope scope{m_tables->table().id, m_players->player()};
    library().ask(
        this,
        [scope, today = dailyDate(QDateTime::currentDateTime())](Database& database) {
            return std::pair(tallies(database, scope), dailyStreak(database, today, scope.player));
        },
        [this, scope](const std::pair<Tallies, Streak>& found) {
            m_tiles->setFigures(found.first.total, found.second);
            showTallies(found.first, scope.player);
        });
    library().ask(
        this,
        [scope](Database& database) { return scoreTrend(database, scope, TrendChart::mostPoints); },
        [this](const QList<TrendPoint>& points) { m_trend->setPoints(points); });
    library().ask(
        this,
        [scope](Database& database) {
            return scoreDistribution(database, scope, DistributionChart::mostBins);
        },
        [this](const ScoreDistribution& found) { m_distribution->setDistribution(found); });
}

void StatisticsPanel::askForHeatMap(const ScoreTable& table, const QString& player)
{
    using Found = std::pair<CoursePtr, QMap<Cell, qint64>>;
    library().ask(
        this,
        [scope = StatisticsScope{table.id, player}](Database& database) {
            return scope.table == 0 ? Found()
                                    : Found(courseOfTable(database, scope.table),
                                            crashesByCell(database, scope));
        },
        [this, table](const Found& found) {
            m_heatMap->setCrashes(found.first, found.second);
            m_heatMapLevel->setText(table.label());
            m_heatMapLevel->setVisible(table.id != 0);
        });
}

void StatisticsPanel::showTallies(const Tallies& found, const QString& player)
{
    m_causes->setCrashes(found.crashes);
    m_byPlayer->setRows(found.byPlayer);

    // A level's speeds and borders share a row, as do all the days' challenges, and all matches.
    QMap<QString, Tally> byLevel;
    auto unlisted = found.byTable;
    ScoreTable latest;
    for (const ScoreTable& table : std::as_const(m_played)) {
        if (!found.byTable.contains(table.id))
            continue;
        if (latest.id == 0)
            latest = table;
        const QString level = table.key.daily.isEmpty() ? table.title() : tr("Daily challenges");
        byLevel[level].add(unlisted.take(table.id));
    }
    for (const Tally& rounds : std::as_const(unlisted))
        byLevel[tr("Matches")].add(rounds);
    m_byLevel->setRows(byLevel);
    askForHeatMap(latest, player);
}

} // namespace coil
