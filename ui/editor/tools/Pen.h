#pragma once

#include "ui/editor/tools/Selection.h"
#include "ui/editor/tools/Tool.h"

namespace coil {

/// The current tool at the current cell. Mouse and keyboard both work through it.
class Pen : public QObject {
    Q_OBJECT

public:
    explicit Pen(LevelDocument& document, QObject* parent = nullptr);

    const Tool& tool() const { return toolOf(m_tool); }
    void setTool(Tool::Id tool);
    Qt::Orientations mirror() const { return m_stroke.mirror; }
    void setMirror(Qt::Orientations mirror);
    void setFilled(bool isFilled);
    /// Shift: it snaps shapes, copies a selection, and joins a brush stroke to the last one.
    void setShifted(bool isShifted);

    Selection& selection() { return m_selection; }

    /// It may lie outside the map.
    Point position() const { return m_position; }
    bool isDown() const { return !m_stroke.trail.empty(); }
    /// It is hidden from when the pointer leaves the board until it is next moved.
    bool isShown() const { return m_isShown || isDown(); }
    void hide();
    void moveTo(Point position);
    void press(bool erases = false);
    void release();
    /// Drops the stroke in progress.
    void cancel();
    /// Drops the stroke in progress, or else the selection.
    void backOut();

    /// The selection as it is to be shown, which during a drag is not yet the document's.
    QRect outline() const;
    /// The cells between the ends of a drag; otherwise the selection.
    QRect extent() const;
    /// The map as a click would leave it.
    Map hoverPreview() const;

signals:
    void toolChanged();
    /// Its position, its options or its stroke.
    void changed();
    void refused(const QString& reason);

private:
    Points trailOfPress() const;
    QPoint drag() const;
    void showStroke();

    LevelDocument& m_document;
    Selection m_selection;
    Tool::Id m_tool = Tool::Id::Brush;
    Point m_position;
    std::optional<Point> m_lastRelease;
    Stroke m_stroke;
    bool m_isShown = false;
    bool m_movesSelection = false;
};

} // namespace coil
