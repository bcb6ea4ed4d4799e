#pragma once

#include "core/game/Point.h"
#include "ui/editor/canvas/CanvasInput.h"

#include <memory>

namespace coil {

class LevelChecker;
class LevelDocument;
class LinkLayer;
class PenLayer;
class ProblemLayer;
class StartLayer;

/// Turns the main board into the editor's drawing surface for as long as it lives.
class Canvas : public QObject {
    Q_OBJECT

public:
    /// How far the board is zoomed, and which place is in the middle of the view.
    struct Zoom {
        int cellSize;
        QPointF middle; ///< In cell units.
    };

    Canvas(BoardView& view, const LevelDocument& document, Pen& pen, const LevelChecker& checker);
    ~Canvas() override;

    /// Puts the cursor on a cell and brings that into view, large enough to read.
    void goTo(Point cell);

    /// Fits the board, and returns the zoom that it had if that was another.
    std::optional<Zoom> takeZoom();
    void setZoom(const Zoom& zoom);

private:
    Zoom currentZoom() const;
    void showDocument();

    BoardView& m_view;
    const LevelDocument& m_document;
    Pen& m_pen;
    CanvasInput m_input;
    std::unique_ptr<ProblemLayer> m_problems;
    std::unique_ptr<LinkLayer> m_links;
    std::unique_ptr<StartLayer> m_starts;
    std::unique_ptr<PenLayer> m_penLayer;
};

} // namespace coil
