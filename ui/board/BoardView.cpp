#include "ui/board/BoardView.h"

#include <QKeyEvent>
#include <QtMath>

namespace coil {
namespace {

// In logical pixels.
constexpr int boardMargin = 16;
constexpr int smallestReadableCell = 7;
constexpr int followingCell = 22;
constexpr int largestCell = 96;

/// A region is cut into bands wherever any of its parts begins or ends, and a shape is drawn anew
/// for each band that it reaches. This joins them again where that adds little area.
QList<QRect> patchesOf(const QRegion& region)
{
    const auto areaOf = [](const QRect& rect) { return rect.width() * rect.height(); };
    QList<QRect> patches;
    for (const QRect& rect : region) {
        const auto nearby = std::ranges::find_if(patches, [&](const QRect& patch) {
            return areaOf(patch | rect) < 1.5 * (areaOf(patch) + areaOf(rect));
        });
        if (nearby == patches.end())
            patches << rect;
        else
            *nearby |= rect;
    }
    return patches;
}

} // namespace

BoardView::BoardView(QWidget* parent)
    : QGraphicsView(parent)
{
    setScene(&m_scene);
    setAccessibleName(tr("Board"));
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setInteractive(false);
    setAcceptDrops(false);
    setMinimumSize(240, 180);
    // An input method would swallow the steering keys.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);

    connect(&m_scene, &BoardScene::subjectChanged, this, &BoardView::fit);
    connect(&m_scene, &BoardScene::headMoved, this, [this] {
        if (m_isFollowing)
            layOut(Travel::Glide);
    });
}

void BoardView::setMayFollowHead(bool mayFollow)
{
    m_mayFollowHead = mayFollow;
    layOut(Travel::Jump);
}

void BoardView::setShared(bool isShared)
{
    if (std::exchange(m_isShared, isShared) != isShared)
        layOut(Travel::Jump);
}

void BoardView::zoomBy(double factor, QPointF anchor)
{
    const BoardLayout& layout = m_scene.layout();
    const double wanted = layout.cellSize * factor;
    m_zoomedCellSize = std::clamp(factor > 1 ? qCeil(wanted) : qFloor(wanted), 1,
                                  qRound(largestCell * layout.pixelRatio));
    const QPointF fromMiddle = (anchor - QRectF(viewport()->rect()).center()) * layout.pixelRatio;
    m_focus = layout.cellsAt(anchor * layout.pixelRatio) - fromMiddle / *m_zoomedCellSize;
    layOut(Travel::Jump);
}

void BoardView::panBy(QPointF viewportOffset)
{
    const BoardLayout& layout = m_scene.layout();
    m_zoomedCellSize = layout.cellSize;
    m_focus =
        layout.cellsAt((QRectF(viewport()->rect()).center() - viewportOffset) * layout.pixelRatio);
    layOut(Travel::Jump);
}

void BoardView::reveal(Point cell)
{
    const QRectF view = viewport()->rect();
    const double cellSize = m_scene.layout().cellSize / m_scene.layout().pixelRatio;
    // Panning keeps the size of the cells, however small the view then becomes.
    const double inset = std::min({cellSize, view.width(), view.height()}) / 2;
    const QRectF room = view.adjusted(inset, inset, -inset, -inset);
    const QPointF centre = viewportCentreOf(cell);
    if (!room.contains(centre))
        panBy(QPointF(qBound(room.left(), centre.x(), room.right()),
                      qBound(room.top(), centre.y(), room.bottom()))
              - centre);
}

void BoardView::fit()
{
    m_zoomedCellSize.reset();
    layOut(Travel::Jump);
}

Point BoardView::cellAt(QPointF viewportPoint) const
{
    const QPointF cells = m_scene.layout().cellsAt(viewportPoint * m_scene.layout().pixelRatio);
    return {qFloor(cells.x()), qFloor(cells.y())};
}

QPointF BoardView::viewportCentreOf(Point cell) const
{
    const BoardLayout& layout = m_scene.layout();
    return (centreOf(cell) * layout.cellSize + layout.origin) / layout.pixelRatio;
}

void BoardView::paintEvent(QPaintEvent* event)
{
    // The window may have moved to a screen with another scale.
    if (devicePixelRatio() != m_scene.layout().pixelRatio)
        layOut(Travel::Jump);

    // An item is told only the box around all that is exposed, and a head in one corner with a
    // tail in the other would make that the whole board. So each rectangle has a turn of its own.
    constexpr int mostRectangles = 64;
    if (event->region().rectCount() > mostRectangles)
        return QGraphicsView::paintEvent(event);
    for (const QRect& rect : patchesOf(event->region())) {
        QPaintEvent part(rect);
        QGraphicsView::paintEvent(&part);
    }
}

void BoardView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    layOut(Travel::Jump);
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    event->ignore();
}

void BoardView::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void BoardView::layOut(Travel travel)
{
    const double ratio = devicePixelRatio();
    const QSize pixels(qFloor(viewport()->width() * ratio), qFloor(viewport()->height() * ratio));
    BoardLayout layout = BoardLayout::fitted(cellCounts(), pixels, ratio, margin());

    const std::optional<QPointF> head = m_scene.headPosition();
    m_isFollowing =
        head && m_mayFollowHead && !m_isShared && layout.cellSize < smallestReadableCell * ratio;
    if (m_isFollowing)
        aimAtHead(*head, travel);
    if (m_isFollowing || m_zoomedCellSize) {
        layout.cellSize = m_zoomedCellSize.value_or(qRound(followingCell * ratio));
        layout.origin = originFor(layout);
    }
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    m_scene.setLayout(layout);
}

void BoardView::aimAtHead(QPointF head, Travel travel)
{
    // After the border or a portal the camera sweeps across, so that the player keeps their
    // bearings.
    const QPointF way = head - m_focus;
    const bool sweeps = travel == Travel::Glide && way.manhattanLength() > 1.5;
    m_focus = sweeps ? m_focus + way * 0.4 : head;
}

QPoint BoardView::originFor(const BoardLayout& layout) const
{
    // Centred on the focus, but showing no more than a margin beyond the board.
    const auto along = [&](double focus, int cells, int room) {
        const int spare = room - cells * layout.cellSize;
        if (spare >= 2 * margin())
            return spare / 2;
        return std::clamp(qRound(room / 2.0 - focus * layout.cellSize), spare - margin(), margin());
    };
    return {along(m_focus.x(), cellCounts().width(), layout.sceneSize.width()),
            along(m_focus.y(), cellCounts().height(), layout.sceneSize.height())};
}

QSize BoardView::cellCounts() const
{
    return QSize(m_scene.map().width(), m_scene.map().height()).expandedTo({1, 1});
}

int BoardView::margin() const
{
    return qRound(boardMargin * devicePixelRatio());
}

} // namespace coil
