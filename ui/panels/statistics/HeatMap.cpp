#include "ui/panels/statistics/HeatMap.h"

#include "ui/board/BoardScene.h"
#include "ui/board/TerrainLayer.h"
#include "ui/style/Appearance.h"

#include <QPainter>
#include <QtMath>

#include <set>

namespace coil {
namespace {

constexpr int tallestMap = 260;
constexpr int mapMargin = 4;

/// `heat` is from 0 to 1. Size tells it as well as colour.
void paintHeat(QPainter& painter, QPointF centre, double cellSize, double heat)
{
    const double radius = std::max(cellSize, 5.0) * (0.14 + 0.4 * std::sqrt(heat));
    const QColor color = mixed(theme().gold, theme().danger, std::min(1.0, 1.5 * heat));
    painter.setPen(Qt::NoPen);
    if (heat > 0.4) {
        painter.setBrush(withAlpha(color, 0.25 * heat));
        painter.drawEllipse(centre, 1.6 * radius, 1.6 * radius);
    }
    painter.setBrush(withAlpha(color, 0.35 + 0.65 * std::sqrt(heat)));
    painter.drawEllipse(centre, radius, radius);
}

} // namespace

HeatMap::HeatMap()
    : Chart(tr("Where you crash"), tr("Your crashes will be marked on the level's map."))
{
    connect(&Appearance::instance(), &Appearance::changed, this, [this] { m_picture = {}; });
}

void HeatMap::setCrashes(CoursePtr course, const QMap<Cell, qint64>& crashes)
{
    m_course = std::move(course);
    m_picture = {};
    m_cells.clear();
    for (auto entry = crashes.begin(); m_course && entry != crashes.end(); ++entry)
        m_cells.emplace_back(entry.value(), entry.key());
    std::sort(m_cells.begin(), m_cells.end());
    QStringList readings;
    for (const auto& [count, cell] : std::as_const(m_cells)) {
        const Point point = m_course->level.map.pointOf(cell);
        readings << tr("Crashes at %1, %2: %L3").arg(point.x).arg(point.y).arg(count);
    }
    setReadings(readings, wantedHeight());
}

void HeatMap::paintChart(QPainter& painter)
{
    const Map& map = m_course->level.map;
    const QRectF area = mapRect();
    if (m_picture.isNull())
        m_picture = pictureOfMap();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, m_picture);
    painter.setPen(QPen(theme().solidBorder, 1.5));
    painter.drawRoundedRect(area.adjusted(-1, -1, 1, 1), 2, 2);

    const double cellSize = area.width() / map.width();
    for (const auto& [count, cell] : std::as_const(m_cells))
        paintHeat(painter, area.topLeft() + centreOf(map.pointOf(cell)) * cellSize, cellSize,
                  heatOf(count));
    paintLegend(painter);
}

qsizetype HeatMap::readingAt(QPointF point) const
{
    const Map& map = m_course->level.map;
    const QPointF cells = (point - mapRect().topLeft()) * map.width() / mapRect().width();
    const Point under{qFloor(cells.x()), qFloor(cells.y())};
    const Cell cell = map.contains(under) ? map.cellAt(under) : noCell;
    return std::ranges::find(m_cells, cell, &std::pair<qint64, Cell>::second) - m_cells.begin();
}

void HeatMap::resizeEvent(QResizeEvent* /*event*/)
{
    m_picture = {};
    if (!m_cells.isEmpty())
        setFixedHeight(wantedHeight());
}

double HeatMap::heatOf(qint64 crashes) const
{
    // One crash is no hot spot, even if no cell has more.
    return double(crashes) / double(std::max<qint64>(m_cells.last().first, 3));
}

int HeatMap::wantedHeight() const
{
    return m_course ? qCeil(mapRect().bottom()) + fontMetrics().height() + 2 * mapMargin : 0;
}

QRectF HeatMap::mapRect() const
{
    const Map& map = m_course->level.map;
    const QSizeF size = QSizeF(map.width(), map.height())
                            .scaled(width() - 2 * mapMargin, tallestMap, Qt::KeepAspectRatio);
    return {QPointF((width() - size.width()) / 2, mapMargin), size};
}

QImage HeatMap::pictureOfMap() const
{
    const Map& map = m_course->level.map;
    const int cellSize = qCeil(mapRect().width() * devicePixelRatio() / map.width());
    BoardScene scene;
    scene.showLevel(m_course->level);
    scene.terrain().setShowsMarkers(false);
    scene.setLayout(
        {QSize(map.width(), map.height()) * cellSize, {}, cellSize, devicePixelRatio()});
    return scene.toImage();
}

void HeatMap::paintLegend(QPainter& painter) const
{
    constexpr int markSize = 10;
    const double y = height() - fontMetrics().height() / 2.0 - 1;
    double x = markSize;
    for (const qint64 count : std::set{m_cells.first().first, m_cells.last().first}) {
        paintHeat(painter, {x, y}, markSize, heatOf(count));
        const QString text = count == 1 ? tr("once") : tr("%L1 times").arg(count);
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(x + markSize, y, 0, 0), Qt::AlignVCenter | Qt::TextDontClip, text);
        x += painter.fontMetrics().horizontalAdvance(text) + 3 * markSize;
    }
}

} // namespace coil
