#include "ui/board/ItemLayer.h"

#include "ui/board/AwardLayer.h"
#include "ui/board/ItemPainter.h"
#include "ui/board/TilePainter.h"
#include "ui/style/Appearance.h"

namespace coil {
namespace {

/// After the tiles of the items, whose keys are their kinds.
constexpr int risenWallKey = static_cast<int>(Item::Kind::Crack) + 1;

bool runsOut(const Item& item)
{
    return item.kind == Item::Kind::Bonus || item.kind == Item::Kind::Shrink;
}

QRectF reachAround(Point point)
{
    constexpr double beyond = timeLeftReach - 0.5;
    return squareOf(point).adjusted(-beyond, -beyond, beyond, beyond);
}

} // namespace

ItemLayer::ItemLayer(BoardScene& scene)
    : Layer(scene, Depth::Food)
    , m_award(new AwardLayer(scene))
{
}

void ItemLayer::showItems(const Board& board)
{
    m_isWall.assign(board.rules().risingWalls > 0 ? board.map().cellCount() : 0, false);
    m_wallCount = 0;
    takeBoard(board);
    m_leaving.clear();
    m_rising.clear();
    setVisible(board.rules().hasItems());
    update();
}

void ItemLayer::clear()
{
    hide();
    m_award->hide();
}

void ItemLayer::advanceTo(const Board& board)
{
    updateChanging();
    const auto inOrder = [](const Item& a, const Item& b) {
        return std::tie(a.cell, a.since) < std::tie(b.cell, b.since);
    };
    std::vector<Item> changed;
    std::set_symmetric_difference(m_items.begin(), m_items.end(), board.items().begin(),
                                  board.items().end(), std::back_inserter(changed), inOrder);
    m_leaving.clear();
    for (const Item& item : changed) {
        updateAround(item.cell);
        if (item.since <= m_boardTime)
            m_leaving.push_back(item);
        if (item.kind == Item::Kind::Bonus && board.hasSnake(item.cell)
            && board.snake(board.seatAt(item.cell)).head() == item.cell)
            m_award->showAward(map().pointOf(item.cell),
                               item.worthAt(board.time(), board.rules().points), board.time());
    }
    takeBoard(board);
}

void ItemLayer::setMoment(double fraction, GameTime time)
{
    m_fraction = fraction;
    m_shownTime = time;
    m_award->setTime(time);
    updateChanging();
}

void ItemLayer::takeBoard(const Board& board)
{
    m_items = board.items();
    m_boardTime = board.time();
    const std::vector<Cell>& walls = board.risenWalls();
    m_rising.assign(walls.begin() + std::ptrdiff_t(std::exchange(m_wallCount, walls.size())),
                    walls.end());
    for (const Cell wall : m_rising)
        m_isWall[wall] = true;
}

void ItemLayer::updateAround(Cell cell)
{
    updateCells(reachAround(map().pointOf(cell)));
}

void ItemLayer::updateChanging()
{
    for (const Item& item : m_items) {
        if (runsOut(item) || item.since == m_boardTime)
            updateAround(item.cell);
    }
    for (const Item& item : m_leaving)
        updateAround(item.cell);
    for (const Cell wall : m_rising)
        updateAround(wall);
}

void ItemLayer::paintCells(QPainter& painter, const QRect& cells)
{
    if (progress() < 1) {
        for (const Item& item : m_leaving)
            paintAt(painter, cells, item, 1 - progress() * progress());
    }
    if (m_wallCount > 0)
        paintWalls(painter, cells & mapRect());
    for (const Item& item : m_items)
        paintAt(painter, cells, item, item.since == m_boardTime ? progress() : 1);
}

void ItemLayer::paintWalls(QPainter& painter, const QRect& cells)
{
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const Cell cell = map().cellAt({x, y});
            if (!m_isWall[cell])
                continue;
            // A wall rises from its cell's lower edge. None touches another, so none has joins.
            const bool rises = std::find(m_rising.begin(), m_rising.end(), cell) != m_rising.end();
            const double hidden = rises ? 1 - progress() : 0;
            painter.drawImage(layout().pixelsOf(squareOf({x, y}).adjusted(0, hidden, 0, 0)),
                              m_tiles.tile(risenWallKey, layout().cellSize,
                                           [](QPainter& target) { paintWall(target, 0); }));
        }
    }
}

void ItemLayer::paintAt(QPainter& painter, const QRect& cells, const Item& item, double scale)
{
    const Point point = map().pointOf(item.cell);
    if (!reachAround(point).intersects(cells))
        return;
    const auto paint = [&](QPainter& target) { paintItem(target, item.kind); };
    if (scale >= 1)
        m_tiles.draw(painter, point, static_cast<int>(item.kind), layout().cellSize, paint);

    painter.save();
    useCellUnits(painter);
    painter.translate(centreOf(point));
    painter.scale(scale, scale);
    if (scale < 1)
        paint(painter);
    if (runsOut(item)) {
        const double left = double(item.until - m_shownTime) / double(item.until - item.since);
        paintTimeLeft(painter, std::clamp(left, 0.0, 1.0), colorOfItem(item.kind));
    }
    painter.restore();
}

double ItemLayer::progress() const
{
    return Appearance::instance().isMotionReduced() ? 1 : m_fraction;
}

} // namespace coil
