#include "ui/board/RouteLayer.h"

#include "ui/board/TilePainter.h"
#include "ui/style/Appearance.h"

namespace coil {
namespace {

/// More would only be a tangle, and would make a frame's cost grow with the board.
constexpr std::size_t mostRouteCells = 600;

constexpr int armTo(Direction side)
{
    return 1 << indexOf(side);
}

void paintRouteTile(QPainter& painter, int arms, int cellSize)
{
    // In small cells the dots grow together into a line, which can still be seen.
    const double radius = std::max(0.07, 1.1 / cellSize);
    paintDot(painter, {}, radius, theme().gold);
    for (const Direction side : allDirections) {
        if (arms & armTo(side))
            paintDot(painter, vectorOf(side) / 3, radius, theme().gold);
    }
}

} // namespace

RouteLayer::RouteLayer(BoardScene& scene)
    : Layer(scene, Depth::Hint)
{
    hide();
}

void RouteLayer::showRoute(const Segment& head, std::span<const Segment> route)
{
    // The head is still gliding into its cell, so the line starts behind it.
    Arms arms{{head.cell, armTo(opposite(head.heading))}};
    Cell from = head.cell;
    for (const Segment& move : route.first(std::min(route.size(), mostRouteCells))) {
        arms[from] |= armTo(move.heading);
        arms[move.cell] |= armTo(opposite(move.heading));
        from = move.cell;
    }
    setArms(std::move(arms));
    show();
}

void RouteLayer::clear()
{
    m_arms.clear();
    hide();
}

void RouteLayer::setArms(Arms arms)
{
    std::vector<std::pair<Cell, int>> changes;
    std::ranges::set_symmetric_difference(m_arms, arms, std::back_inserter(changes));
    QRectF changed;
    for (const auto& change : changes)
        changed |= squareOf(map().pointOf(change.first));
    m_arms = std::move(arms);
    if (!changed.isEmpty())
        updateCells(changed);
}

void RouteLayer::paintCells(QPainter& painter, const QRect& cells)
{
    const int cellSize = layout().cellSize;
    for (const auto& entry : m_arms) {
        const Point cell = map().pointOf(entry.first);
        if (cells.contains(toQPoint(cell)))
            m_tiles.draw(painter, cell, entry.second, cellSize,
                         [&](QPainter& tile) { paintRouteTile(tile, entry.second, cellSize); });
    }
}

} // namespace coil
