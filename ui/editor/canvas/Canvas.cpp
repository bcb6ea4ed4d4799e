#include "ui/editor/canvas/Canvas.h"

#include "ui/board/BoardView.h"
#include "ui/editor/canvas/LinkLayer.h"
#include "ui/editor/canvas/PenLayer.h"
#include "ui/editor/canvas/ProblemLayer.h"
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

void Canvas::showDocument()
{
    m_view.boardScene().showLevel(
        {.rules = m_document.level().rules, .map = m_document.shownMap()});
    m_links->refresh();
}

} // namespace coil
