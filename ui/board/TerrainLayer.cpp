#include "ui/board/TerrainLayer.h"

#include "ui/board/CellWash.h"
#include "ui/board/HeadPainter.h"
#include "ui/board/TilePainter.h"
#include "ui/style/Appearance.h"

namespace coil {
namespace {

/// Below this many pixels a cell has no room for a shape, and is one plain colour.
constexpr int smallestDetailedCell = 6;

// A wall's tile is keyed by its joins, a start's by its seat and heading, any other by its symbol.
constexpr int firstStartKey = 128;

} // namespace

TerrainLayer::TerrainLayer(BoardScene& scene)
    : Layer(scene, Depth::Terrain)
{
}

void TerrainLayer::setShowsMarkers(bool shows)
{
    if (std::exchange(m_showsMarkers, shows) != shows)
        update();
}

void TerrainLayer::setShowsGrid(bool shows)
{
    m_showsGrid = shows;
    update();
}

void TerrainLayer::setShowsNumbers(bool shows)
{
    m_showsNumbers = shows;
    update();
}

void TerrainLayer::mapChanged(const QRect& cells)
{
    // A new start renumbers, and so recolours, those after it.
    if (auto starts = map().cellsWhere(&Tile::isStart); std::exchange(m_starts, starts) != starts)
        update();
    updateCells(cells.adjusted(-1, -1, 1, 1));
}

void TerrainLayer::restyle()
{
    m_tiles.clear();
}

void TerrainLayer::paintCells(QPainter& painter, const QRect& cells)
{
    if (!mapRect().contains(cells)) {
        const QRegion around = QRegion(cells) - mapRect();
        for (const QRect& part : around)
            painter.fillRect(layout().pixelsOf(part), theme().backdrop);
    }
    const QRect inside = cells & mapRect();
    if (inside.isEmpty())
        return;
    if (layout().cellSize < smallestDetailedCell)
        return paintOverview(painter, inside);

    paintFloor(painter, inside);
    if (m_showsGrid)
        paintGrid(painter, inside);
    if (m_showsNumbers)
        paintNumbers(painter, inside);
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        for (int x = inside.left(); x <= inside.right(); ++x) {
            if (isPainted(map()[Point{x, y}]))
                paintTile(painter, {x, y});
        }
    }
}

/// Plain fills, because Qt hands a textured one to other threads, which costs more than the fill.
void TerrainLayer::paintFloor(QPainter& painter, const QRect& cells) const
{
    const Theme& colors = theme();
    const int size = layout().cellSize;
    painter.fillRect(layout().pixelsOf(cells), colors.floor);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left() + (cells.left() + y + 1) % 2; x <= cells.right(); x += 2)
            painter.fillRect(x * size, y * size, size, size, colors.floorAlternate);
    }
}

void TerrainLayer::paintOverview(QPainter& painter, const QRect& cells) const
{
    const Theme& colors = theme();
    const QRgb floor = colors.floor.rgb();
    const QRgb wall = colors.wall.rgb();
    const auto colorAt = [&](Point point) {
        const Tile tile = map()[point];
        if (tile.isWall() || !isPainted(tile))
            return tile.isWall() ? wall : floor;
        if (tile.isStart())
            return colors.snake(seatOf(point)).rgb();
        return (tile.isFood() ? colors.food(0) : colors.portal(tile.letter())).rgb();
    };
    paintWash(painter, layout(), cells, colorAt, QImage::Format_RGB32);
}

void TerrainLayer::paintTile(QPainter& painter, Point point)
{
    const Tile tile = map()[point];
    const auto draw = [&](int key, auto&& paint) {
        m_tiles.draw(painter, point, key, layout().cellSize, paint);
    };
    if (tile.isWall()) {
        unsigned joins = 0;
        for (const Direction side : allDirections) {
            const Point next = point + offsetOf(side);
            joins |= unsigned(!map().contains(next) || map()[next].isWall()) << indexOf(side);
        }
        draw(int(joins), [&](QPainter& target) { paintWall(target, joins); });
    } else if (tile.isStart()) {
        const int seat = seatOf(point);
        draw(firstStartKey + 4 * seat + indexOf(tile.heading()), [&](QPainter& target) {
            const double angle = angleOf(tile.heading());
            paintHead(target, Skin::ofSeat(seat), {.angle = angle, .gaze = angle});
        });
    } else if (tile.isFood()) {
        draw(tile.symbol(), [](QPainter& target) { paintFood(target, theme().food(0)); });
    } else {
        draw(tile.symbol(), [&](QPainter& target) { paintPortal(target, tile); });
    }
}

void TerrainLayer::paintGrid(QPainter& painter, const QRect& cells) const
{
    const QRect area = layout().pixelsOf(cells).toRect();
    const QColor color = mixed(theme().floor, theme().text, 0.13);
    const int width = static_cast<int>(std::max(1.0, layout().pixelRatio));
    for (int x = area.left(); x < area.right(); x += layout().cellSize)
        painter.fillRect(x, area.top(), width, area.height(), color);
    for (int y = area.top(); y < area.bottom(); y += layout().cellSize)
        painter.fillRect(area.left(), y, area.width(), width, color);
}

void TerrainLayer::paintNumbers(QPainter& painter, const QRect& cells) const
{
    painter.setFont(pixelFont(8));
    painter.setPen(mixed(theme().floor, theme().mutedText, 0.7));
    const auto label = [](int x, int y) { return QString("%1,%2").arg(x).arg(y); };

    // Where a label is wider than its cell, only every second, fifth or tenth cell has one.
    const int size = layout().cellSize;
    const int room =
        painter.fontMetrics().horizontalAdvance(label(map().width(), map().height())) + 2;
    int every = 1;
    for (const int wider : {2, 5, 10})
        every = every * size < room ? wider : every;
    for (int y = cells.top() / every * every; y <= cells.bottom(); y += every) {
        for (int x = cells.left() / every * every; x <= cells.right(); x += every) {
            const QRect block = QRect(x, y, every, every) & mapRect();
            painter.drawText(layout().pixelsOf(block).adjusted(2, 1, 0, 0), label(x, y));
        }
    }
}

bool TerrainLayer::isPainted(Tile tile) const
{
    return tile != Tile::floor() && (m_showsMarkers || (!tile.isStart() && !tile.isFood()));
}

int TerrainLayer::seatOf(Point start) const
{
    const auto found = std::lower_bound(m_starts.begin(), m_starts.end(), map().cellAt(start));
    return static_cast<int>((found - m_starts.begin()) % theme().snakes.size());
}

} // namespace coil
