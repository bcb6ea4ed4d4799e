#pragma once

#include "core/library/Statistics.h"
#include "ui/panels/statistics/Chart.h"

namespace coil {

/// Scores in the order of their games. Where a point stands for several, a line shows their
/// mean and another their best.
class TrendChart : public ScaledChart {
    Q_OBJECT

public:
    static constexpr int mostPoints = 60;

    TrendChart();

    void setPoints(const QList<TrendPoint>& points);

protected:
    void paintChart(QPainter& painter) override;

private:
    void paintLegend(QPainter& painter, const QPen& meanPen, const QPen& bestPen) const;

    QList<TrendPoint> m_points;
};

class DistributionChart : public ScaledChart {
    Q_OBJECT

public:
    static constexpr int mostBins = 24;

    DistributionChart();

    void setDistribution(const ScoreDistribution& distribution);

protected:
    void paintChart(QPainter& painter) override;

private:
    ScoreDistribution m_distribution;
};

/// A bar for each cause of death, the most common first.
class CausesChart : public Chart {
    Q_OBJECT

public:
    CausesChart();

    void setCrashes(const QMap<Crash, qint64>& crashes);

protected:
    void paintChart(QPainter& painter) override;
    qsizetype readingAt(QPointF point) const override;

private:
    int rowHeight() const { return fontMetrics().height() + 12; }

    QList<std::pair<qint64, Crash>> m_causes;
    qint64 m_total = 0;
};

} // namespace coil
