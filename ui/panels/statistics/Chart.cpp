#include "ui/panels/statistics/Chart.h"

#include "core/library/Statistics.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"
#include "ui/style/Lists.h"
#include "ui/style/Text.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace coil {

Chart::Chart(const QString& name, QString emptyText)
    : m_emptyText(std::move(emptyText))
{
    setAccessibleName(name);
    setReadings({}, 0);
}

void Chart::setReadings(const QStringList& readings, int height)
{
    m_readings = readings;
    setAccessibleDescription(readings.isEmpty() ? m_emptyText : readings.join('\n'));
    setFixedHeight(readings.isEmpty() ? 3 * fontMetrics().height() + 4 : height);
    update();
}

QFont Chart::labelFont()
{
    return scaledFont(0.8);
}

bool Chart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_readings.isEmpty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString reading = m_readings.value(readingAt(help->pos()));
    QToolTip::showText(help->globalPos(), reading.isEmpty() ? reading : plainToolTip(reading),
                       this);
    return true;
}

void Chart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_readings.isEmpty()) {
        flat::fillRounded(painter, rect(), theme().field);
        return paintEmptyState(painter, rect(), {}, m_emptyText);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(labelFont());
    paintChart(painter);
}

void ScaledChart::setSeries(const QStringList& readings, qint64 highest)
{
    constexpr int mostGridLines = 4;
    m_gridStep = roundStep(1, highest, mostGridLines);
    m_top = std::max<qint64>((highest + m_gridStep - 1) / m_gridStep, 1) * m_gridStep;
    setReadings(readings, 7 * fontMetrics().height());
}

QRectF ScaledChart::plot() const
{
    const QFontMetrics metrics(labelFont());
    return QRectF(rect()).adjusted(metrics.horizontalAdvance(locale().toString(m_top)) + 7,
                                   metrics.height() / 2.0, -2, -metrics.height() - 4);
}

QRectF ScaledChart::slotOf(qsizetype part) const
{
    QRectF slot = plot();
    slot.setWidth(slot.width() / double(readings().size()));
    return slot.translated(slot.width() * double(part), 0);
}

double ScaledChart::yOf(double value) const
{
    const QRectF area = plot();
    return area.bottom() - area.height() * value / double(m_top);
}

void ScaledChart::paintScale(QPainter& painter) const
{
    const QRectF area = plot();
    painter.setPen(theme().mutedText);
    for (qint64 value = 0; value <= m_top; value += m_gridStep) {
        const double y = std::round(yOf(double(value)));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme().control);
        painter.drawText(QRectF(0, y, area.left() - 6, 0),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         locale().toString(value));
    }
}

void ScaledChart::paintFootLabel(QPainter& painter, double x, const QString& text) const
{
    const int textWidth = painter.fontMetrics().horizontalAdvance(text);
    const double left = std::max(0.0, std::min<double>(x - textWidth / 2.0, width() - textWidth));
    painter.setPen(theme().mutedText);
    painter.drawText(QPointF(left, height() - painter.fontMetrics().descent()), text);
}

qsizetype ScaledChart::readingAt(QPointF point) const
{
    return qFloor((point.x() - plot().left()) / slotOf(0).width());
}

} // namespace coil
