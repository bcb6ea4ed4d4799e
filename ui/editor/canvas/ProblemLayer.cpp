#include "ui/editor/canvas/ProblemLayer.h"

#include "ui/board/CellWash.h"
#include "ui/editor/document/LevelChecker.h"
#include "ui/style/Appearance.h"

namespace coil {

ProblemLayer::ProblemLayer(BoardScene& scene)
    : Layer(scene, Depth::Overlay)
{
}

void ProblemLayer::showFindings(const Findings& findings)
{
    const Map& checked = findings.course->level.map;
    std::vector<Mark> marks;
    const auto markAll = [&](const std::vector<Problem>& problems, Mark mark) {
        for (const Problem& problem : problems) {
            for (const Cell cell : problem.cells) {
                marks.resize(checked.cellCount());
                marks[cell] = mark;
            }
        }
    };
    markAll(findings.warnings, Mark::Warning);
    markAll(findings.faults, Mark::Fault);
    m_size = {checked.width(), checked.height()};
    if (std::exchange(m_marks, marks) != marks)
        update();
}

void ProblemLayer::paintCells(QPainter& painter, const QRect& cells)
{
    // Just after a resize, the marks are still those of the old map.
    if (m_marks.empty() || m_size != mapRect().size())
        return;
    constexpr int smallestPatternedCell = 14;
    const bool hasPatterns = layout().cellSize >= smallestPatternedCell * layout().pixelRatio;
    const std::array<QRgb, 3> tints{
        0, qPremultiply(withAlpha(theme().warning, hasPatterns ? 0.1 : 0.25).rgba()),
        qPremultiply(withAlpha(theme().danger, hasPatterns ? 0.25 : 0.8).rgba())};
    paintWash(painter, layout(), cells & mapRect(),
              [&](Point point) { return tints[static_cast<int>(markAt(point))]; });
    if (hasPatterns)
        paintPatterns(painter, cells & mapRect());
}

void ProblemLayer::paintPatterns(QPainter& painter, const QRect& cells) const
{
    const QBrush hatching(withAlpha(theme().warning, 0.4), Qt::BDiagPattern);
    const QPen faultFrame(theme().danger, 2 * layout().pixelRatio);
    const QPen warningEdge(theme().warning, layout().pixelRatio);
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            const QRectF square = layout().pixelsOf(squareOf({x, y}));
            if (markAt({x, y}) == Mark::Warning) {
                painter.fillRect(square, hatching);
                painter.setPen(warningEdge);
                paintEdges(painter, {x, y});
            } else if (markAt({x, y}) == Mark::Fault) {
                painter.setPen(faultFrame);
                painter.drawRect(square.adjusted(1, 1, -1, -1));
            }
        }
    }
}

void ProblemLayer::paintEdges(QPainter& painter, Point point) const
{
    const double half = layout().cellSize / 2.0 - 1;
    for (const Direction side : allDirections) {
        const Point next = point + offsetOf(side);
        if (map().contains(next) && markAt(next) == markAt(point))
            continue;
        const QPointF middle = centreOf(point) * layout().cellSize + vectorOf(side) * half;
        const QPointF along = vectorOf(turnedClockwise(side)) * half;
        painter.drawLine(middle - along, middle + along);
    }
}

} // namespace coil
