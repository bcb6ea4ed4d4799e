#include "ui/editor/canvas/Canvas.h"

#include "ui/board/BoardView.h"
#include "ui/editor/canvas/LinkLayer.h"
#include "ui/editor/canvas/PenLayer.h"
#include "ui/editor/canvas/ProblemLayer.h"
#include "ui/editor/canvas/StartLayer.h"
#include "ui/editor/document/LevelChecker.h"
#include "ui/editor/document/LevelDocument.h"
#include "ui/editor/tools/Pen.h"

namespace coil {

Canvas::Canvas(BoardView& view, const LevelDocument& document, Pen& pen,
               const LevelChecker& checker)
    : m_view(view)
    , m_document(document)
    , m_pen(pen)
    , m_input(view, pen)
    , m_problems(std::make_unique<ProblemLayer>(view.boardScene()))
    , m_links(std::make_unique<LinkLayer>(view.boardScene()))
    , m_starts(std::make_unique<StartLayer>(view.boardScene()))
    , m_penLayer(std::make_unique<PenLayer>(view.boardScene(), pen))
{
    const auto showFindings = [this, &checker] { m_problems->showFindings(checker.findings()); };
    connect(&checker, &LevelChecker::checked, this, showFindings);
    connect(&document, &LevelDocument::shownChanged, this, &Canvas::showDocument);
    connect(&document, &LevelDocument::mapReplaced, this, [this] { m_view.fit(); });
    connect(&pen, &Pen::changed, this, [this] { m_penLayer->update(); });
    showDocument();
    if (checker.findings().course)
        showFindings();
}

Canvas::~Canvas()
{
    m_pen.cancel();
}

void Canvas::goTo(Point cell)
{
    constexpr double readableCell = 16;
    const BoardLayout& layout = m_view.boardScene().layout();
    if (const double factor = readableCell * layout.pixelRatio / layout.cellSize; factor > 1.5) {
        m_view.zoomBy(factor, m_view.viewportCentreOf(cell));
        m_view.panBy(m_view.viewport()->rect().center() - m_view.viewportCentreOf(cell));
    }
    m_view.reveal(cell);
    m_view.setFocus();
    m_pen.moveTo(cell);
}

std::optional<Canvas::Zoom> Canvas::takeZoom()
{
    const Zoom zoom = currentZoom();
    m_view.fit();
    return zoom.cellSize == currentZoom().cellSize ? std::nullopt : std::optional(zoom);
}

void Canvas::setZoom(const Zoom& zoom)
{
    // Half a pixel short, since the view rounds away from the size that it has.
    const int fitted = currentZoom().cellSize;
    m_view.zoomBy((zoom.cellSize + (zoom.cellSize > fitted ? -0.5 : 0.5)) / fitted, {});
    m_view.panBy((currentZoom().middle - zoom.middle) * zoom.cellSize / m_view.devicePixelRatio());
}

Canvas::Zoom Canvas::currentZoom() const
{
    const BoardLayout& layout = m_view.boardScene().layout();
    const QPointF middle = QRectF(m_view.viewport()->rect()).center();
    return {layout.cellSize, layout.cellsAt(middle * layout.pixelRatio)};
}

void Canvas::showDocument()
{
    m_view.boardScene().showLevel(
        {.rules = m_document.level().rules, .map = m_document.shownMap()});
    m_links->refresh();
    m_starts->refresh();
}

} // namespace coil
