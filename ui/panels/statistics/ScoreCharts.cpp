#include "ui/panels/statistics/ScoreCharts.h"

#include "core/formats/GameText.h"
#include "ui/panels/statistics/FigureText.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"
#include "ui/style/Text.h"

#include <QPainter>

namespace coil {

TrendChart::TrendChart()
    : ScaledChart(tr("Score over time"), tr("Your scores will appear here, game by game."))
{
}

void TrendChart::setPoints(const QList<TrendPoint>& points)
{
    m_points = points;
    QStringList readings;
    qint64 highest = 0;
    for (const TrendPoint& point : points) {
        const QString day = dayText(point.date);
        readings << (point.games == 1 ? tr("%1: %L2").arg(day).arg(point.bestScore)
                                      : tr("%1: mean %L2, best %L3, of %L4 games")
                                            .arg(day)
                                            .arg(qRound64(point.meanScore))
                                            .arg(point.bestScore)
                                            .arg(point.games));
        highest = std::max(highest, point.bestScore);
    }
    setSeries(readings, highest);
}

void TrendChart::paintChart(QPainter& painter)
{
    paintScale(painter);
    QPolygonF means;
    QPolygonF bests;
    for (const TrendPoint& point : std::as_const(m_points)) {
        const double x = slotOf(means.size()).center().x();
        means << QPointF(x, yOf(point.meanScore));
        bests << QPointF(x, yOf(double(point.bestScore)));
    }
    paintFootLabel(painter, means.last().x(), dayText(m_points.last().date));
    if (m_points.size() > 1)
        paintFootLabel(painter, means.first().x(), dayText(m_points.first().date));

    const QRectF area = plot();
    QLinearGradient wash(area.topLeft(), area.bottomLeft());
    wash.setStops({{0, withAlpha(theme().accent, 0.35)}, {1, withAlpha(theme().accent, 0.03)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(means) << QPointF(means.last().x(), area.bottom())
                                         << QPointF(means.first().x(), area.bottom()));

    const QPen meanPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const QPen bestPen(theme().gold, 1.25, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin);
    if (m_points.last().games > 1) {
        painter.setPen(bestPen);
        painter.drawPolyline(bests);
        paintLegend(painter, meanPen, bestPen);
    }
    painter.setPen(meanPen);
    painter.drawPolyline(means);
    painter.setBrush(theme().window);
    const bool hasRoomForDots = slotOf(0).width() > 12;
    for (const QPointF& point : means.last(hasRoomForDots ? means.size() : 1))
        painter.drawEllipse(point, 2.5, 2.5);
}

void TrendChart::paintLegend(QPainter& painter, const QPen& meanPen, const QPen& bestPen) const
{
    constexpr int sampleWidth = 14;
    const QFontMetrics metrics = painter.fontMetrics();
    const double y = height() - metrics.height() / 2.0;
    const auto paintEntry = [&](double x, const QPen& pen, const QString& text) {
        painter.setPen(pen);
        painter.drawLine(QPointF(x, y), QPointF(x + sampleWidth - 4, y));
        paintFootLabel(painter, x + sampleWidth + metrics.horizontalAdvance(text) / 2.0, text);
    };
    const double middle = plot().center().x();
    paintEntry(middle - 4 - sampleWidth - metrics.horizontalAdvance(tr("mean")), meanPen,
               tr("mean"));
    paintEntry(middle + 4, bestPen, tr("best"));
}

DistributionChart::DistributionChart()
    : ScaledChart(tr("Distribution of scores"),
                  tr("How often you reach each score will appear here."))
{
}

void DistributionChart::setDistribution(const ScoreDistribution& distribution)
{
    // Empty bins on the right keep a few bars from growing wide.
    constexpr int fewestBins = 8;
    m_distribution = distribution;
    QList<qint64>& bins = m_distribution.games;
    if (!bins.isEmpty() && bins.size() < fewestBins)
        bins.resize(fewestBins);
    QStringList readings;
    qint64 highest = 0;
    for (const qint64 games : std::as_const(bins)) {
        const qint64 from = readings.size() * distribution.binWidth;
        readings << tr("Games that scored %L1 to %L2: %L3")
                        .arg(from)
                        .arg(from + distribution.binWidth - 1)
                        .arg(games);
        highest = std::max(highest, games);
    }
    setSeries(readings, highest);
}

void DistributionChart::paintChart(QPainter& painter)
{
    paintScale(painter);
    const QList<qint64>& bins = m_distribution.games;
    const int labelWidth = painter.fontMetrics().horizontalAdvance(
        locale().toString(bins.size() * m_distribution.binWidth));
    const qint64 binsALabel = roundStep(1, bins.size(), std::max(1, width() / (labelWidth + 28)));
    for (qsizetype bin = 0; bin < bins.size(); ++bin) {
        QRectF bar = slotOf(bin);
        if (bin % binsALabel == 0)
            paintFootLabel(painter, bar.left(), locale().toString(bin * m_distribution.binWidth));
        // However rare, a score that was reached shows.
        bar.setTop(std::min(yOf(double(bins[bin])), bar.bottom() - 2));
        if (bins[bin] > 0)
            flat::fillRounded(painter, bar.adjusted(1, 0, -1, 0), theme().info, 2);
    }
}

CausesChart::CausesChart()
    : Chart(tr("Causes of death"), tr("What ends your games will appear here."))
{
}

void CausesChart::setCrashes(const QMap<Crash, qint64>& crashes)
{
    m_causes.clear();
    m_total = 0;
    for (auto entry = crashes.begin(); entry != crashes.end(); ++entry) {
        m_causes.emplace_back(entry.value(), entry.key());
        m_total += entry.value();
    }
    std::sort(m_causes.rbegin(), m_causes.rend());
    QStringList readings;
    for (const auto& [count, crash] : std::as_const(m_causes))
        readings << tr("%1: %L2").arg(crashText(crash)).arg(count);
    setReadings(readings, int(readings.size()) * rowHeight());
}

void CausesChart::paintChart(QPainter& painter)
{
    painter.setFont(scaledFont(0.92));
    QRectF row(0, 0, width(), rowHeight());
    for (const auto& [count, crash] : std::as_const(m_causes)) {
        const double share = double(count) / double(m_total);
        painter.setPen(theme().text);
        painter.drawText(row, Qt::AlignLeft, crashText(crash));
        painter.setPen(theme().mutedText);
        painter.drawText(row, Qt::AlignRight, tr("%L1 · %2").arg(count).arg(percentText(share)));
        QRectF bar(0, row.bottom() - 11, row.width(), 5);
        flat::fillRounded(painter, bar, theme().control, 2.5);
        bar.setWidth(std::max(bar.height(), bar.width() * share));
        flat::fillRounded(painter, bar, theme().danger, 2.5);
        row.translate(0, row.height());
    }
}

qsizetype CausesChart::readingAt(QPointF point) const
{
    return qsizetype(point.y()) / rowHeight();
}

} // namespace coil
