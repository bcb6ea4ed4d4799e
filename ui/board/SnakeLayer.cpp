#include "ui/board/SnakeLayer.h"

#include <cmath>
#include <numbers>

namespace coil {
namespace {

/// How far a head bumps into what kills it, in cells.
constexpr double bumpDepth = 0.16;

std::uint8_t keyOf(const BodyPiece& piece)
{
    return static_cast<std::uint8_t>(1 + indexOf(piece.in) + 4 * indexOf(piece.out)
                                     + 16 * piece.bulges);
}

BodyPiece pieceOf(int key)
{
    --key;
    return {allDirections[key % 4], allDirections[key / 4 % 4], key >= 16};
}

/// Fast at first, and done well before the step is.
double eased(double fraction)
{
    const double left = 1 - std::min(1.0, fraction / 0.6);
    return 1 - left * left;
}

double tongueAt(GameTime time)
{
    constexpr int periodMs = 2600;
    constexpr int flickMs = 420;
    const auto into = static_cast<int>((time + flickMs / 2) % periodMs);
    if (into >= flickMs || Appearance::instance().isMotionReduced())
        return 0;
    return std::sin(std::numbers::pi * into / flickMs);
}

} // namespace

SnakeLayer::SnakeLayer(BoardScene& scene, std::optional<int> seat)
    : Layer(scene, seat ? Depth::Snakes : Depth::Ghost)
    , m_seat(seat)
{
    SnakeLayer::restyle();
    hide();
}

void SnakeLayer::showSnake(const Snake& snake)
{
    m_trail.reset(snake);
    takeState(snake);
    m_fraction = 1;
    m_tileKeys.assign(map().cellCount(), 0);
    m_settled = {m_trail.first(), m_trail.first()};
    settle();
    m_crossings.clear();
    m_crossings.follow(m_trail, m_trail.first(), map());
    show();
    update();
}

void SnakeLayer::advanceTo(const Snake& snake)
{
    if (!m_trail.canAdvanceTo(snake))
        return showSnake(snake);
    updateEnds();
    // The trail is about to forget the cells behind the tail.
    unsettleUpTo(snake.moves - snake.length() + 1);
    const Index oldHead = m_trail.head();
    m_trail.advanceTo(snake);
    takeState(snake);
    settle();
    m_crossings.follow(m_trail, oldHead + 1, map());
    updateEnds();
}

void SnakeLayer::setMoment(double fraction, GameTime time)
{
    m_fraction = fraction;
    m_time = time;
    updateEnds();
    if (m_crossings.spinTo(time) && m_seat) {
        for (const CrossingRings::Ring& ring : m_crossings.rings())
            updateCells(ring.area());
    }
}

void SnakeLayer::setGaze(std::optional<Direction> gaze)
{
    if (std::exchange(m_gaze, gaze) != gaze && isVisible())
        updateRange(neckRange());
}

QPointF SnakeLayer::headPosition() const
{
    const Index head = m_trail.head();
    return centreOf(pointAt(head))
           + vectorOf(m_trail[head].heading) * (m_trail.headAt(m_fraction) - double(head));
}

void SnakeLayer::restyle()
{
    m_skin = m_seat ? Skin::ofSeat(*m_seat) : Skin::ofGhost();
    m_tiles.clear();
    m_endTiles.clear();
    m_crossings.restyle();
}

BodyPiece SnakeLayer::pieceAt(Index index) const
{
    const Segment& segment = m_trail[index];
    const Direction out = index < m_trail.head() ? m_trail[index + 1].heading : segment.heading;
    return {segment.heading, out, segment.fed && m_seat};
}

HeadPose SnakeLayer::headPose() const
{
    const Index head = m_trail.head();
    const bool glides = m_trail.headAt(0) < double(head);
    const double before = angleOf(m_trail[glides ? head - 1 : head].heading);
    const double turn = std::remainder(angleOf(m_heading) - before, 360);
    return {.angle = before + turn * (theme().isBlocky ? 1 : eased(m_fraction)),
            .gaze = angleOf(m_gaze.value_or(m_heading)),
            .tongue = m_isDead ? 0 : tongueAt(m_time),
            .isDead = m_isDead};
}

void SnakeLayer::takeState(const Snake& snake)
{
    m_heading = snake.heading();
    m_isDead = !snake.isAlive();
}

void SnakeLayer::unsettleUpTo(Index end)
{
    const Range leaving{m_settled.first, std::min(end, m_settled.end)};
    for (Index index = leaving.first; index < leaving.end; ++index)
        m_tileKeys[m_trail[index].cell] = 0;
    updateRange(leaving);
    m_settled.first = std::max(m_settled.first, end);
    m_settled.end = std::max(m_settled.end, m_settled.first);
}

void SnakeLayer::settle()
{
    const auto pastTaper =
        static_cast<Index>(std::ceil(m_trail.tipAt(1) + BodyPiece::taperLength + 0.5));
    unsettleUpTo(std::min(pastTaper, m_trail.head() + 1));
    const Range arriving{m_settled.end, m_trail.head() - 1};
    for (; m_settled.end < arriving.end; ++m_settled.end)
        m_tileKeys[m_trail[m_settled.end].cell] = keyOf(pieceAt(m_settled.end));
    updateRange(arriving);
}

void SnakeLayer::updateRange(Range range)
{
    // After a seek the range is the whole snake, and tracing that costs more than a full repaint.
    constexpr Index longestTraced = 2000;
    if (range.end - range.first > longestTraced)
        return update();
    // One rectangle for each unbroken run, with room for the head and for rings.
    QRectF run;
    for (Index index = range.first; index < range.end; ++index) {
        run |= squareOf(pointAt(index));
        if (index + 1 == range.end || m_trail[index + 1].jumped)
            updateCells(std::exchange(run, {}).adjusted(-0.75, -0.75, 0.75, 0.75));
    }
}

void SnakeLayer::updateEnds()
{
    updateRange(taperRange());
    updateRange(neckRange());
}

void SnakeLayer::paintCells(QPainter& painter, const QRect& cells)
{
    paintSettled(painter, cells & mapRect());
    paintMoving(painter, cells, taperRange());
    paintMoving(painter, cells, neckRange());

    // While it crosses, a head is in two places, each cut off at its own edge.
    const Index head = m_trail.head();
    paintHeadAt(painter, cells, head);
    if (m_trail[head].jumped && m_trail.headAt(m_fraction) < double(head))
        paintHeadAt(painter, cells, head - 1);
    if (m_seat)
        m_crossings.paint(painter, cells, layout().cellSize, m_trail.tipAt(m_fraction));
}

void SnakeLayer::paintSettled(QPainter& painter, const QRect& cells)
{
    const int cellSize = layout().cellSize;
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        const std::uint8_t* row = &m_tileKeys[map().cellAt({0, y})];
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (const int key = row[x])
                m_tiles.draw(painter, {x, y}, key, cellSize, [&](QPainter& target) {
                    paintBodyPiece(target, m_skin, pieceOf(key));
                });
        }
    }
}

void SnakeLayer::paintMoving(QPainter& painter, const QRect& cells, Range range)
{
    for (Index index = range.first; index < range.end; ++index) {
        const Point point = pointAt(index);
        BodyPiece piece = pieceAt(index);
        piece.tip = m_trail.tipAt(m_fraction) - double(index);
        piece.head = m_trail.headAt(m_fraction) - double(index);
        if (!cells.contains(toQPoint(point)) || piece.tip > 0.75 || piece.head < -0.5)
            continue;
        if (EndTiles::holds(piece, layout().cellSize)) {
            m_endTiles.drawPiece(painter, m_skin, point, piece, layout().cellSize);
            continue;
        }
        painter.save();
        painter.setClipRect(layout().pixelsOf(squareOf(point)).toRect(), Qt::IntersectClip);
        useCellUnits(painter);
        painter.translate(centreOf(point));
        paintBodyPiece(painter, m_skin, piece);
        painter.restore();
    }
}

void SnakeLayer::paintHeadAt(QPainter& painter, const QRect& cells, Index index)
{
    const Segment& newest = m_trail[m_trail.head()];
    const QPointF along = vectorOf(newest.heading);
    QPointF centre =
        centreOf(pointAt(index)) + along * (m_trail.headAt(m_fraction) - double(index));
    if (m_isDead)
        centre += vectorOf(m_heading) * bumpDepth * eased(m_fraction);
    const QPointF reach(headReach, headReach);
    if (!QRectF(centre - reach, centre + reach).intersects(cells))
        return;

    painter.save();
    if (newest.jumped && !m_isDead) {
        const QPointF away = index == m_trail.head() ? along : -along;
        const QRectF side = squareOf(pointAt(index)).adjusted(-1, -1, 1, 1).translated(away);
        painter.setClipRect(layout().pixelsOf(side).toRect(), Qt::IntersectClip);
    }
    const HeadPose pose = headPose();
    if (EndTiles::holds(pose, layout().cellSize)) {
        m_endTiles.drawHead(painter, m_skin, centre, pose, layout().cellSize);
    } else {
        useCellUnits(painter);
        painter.translate(centre);
        paintHead(painter, m_skin, pose);
    }
    painter.restore();
}

} // namespace coil
