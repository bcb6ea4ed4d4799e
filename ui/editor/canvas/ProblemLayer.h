#pragma once

#include "ui/board/Layer.h"

namespace coil {

struct Findings;

/// Marks the cells that the live checks speak of: hatched for a warning, framed for a fault.
class ProblemLayer : public Layer {
public:
    explicit ProblemLayer(BoardScene& scene);

    void showFindings(const Findings& findings);

protected:
    void paintCells(QPainter& painter, const QRect& cells) override;

private:
    enum class Mark : std::uint8_t { None, Warning, Fault };

    Mark markAt(Point point) const { return m_marks[map().cellAt(point)]; }
    void paintPatterns(QPainter& painter, const QRect& cells) const;
    /// The sides of a cell at which its marked region ends.
    void paintEdges(QPainter& painter, Point point) const;

    QSize m_size;
    std::vector<Mark> m_marks; ///< Empty if no cell has one.
};

} // namespace coil
