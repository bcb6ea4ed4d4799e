#pragma once

#include "ui/board/BoardScene.h"

#include <QGraphicsView>

namespace coil {

/// The camera on a BoardScene. It fits the whole board, follows the head on one too large to
/// read, or stays where it was zoomed and panned to.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    BoardScene& boardScene() { return m_scene; }

    /// Off, even the largest board is shown whole.
    void setMayFollowHead(bool mayFollow);
    /// On while several people steer, who must all see their snakes.
    void setShared(bool isShared);
    bool isFollowingHead() const { return m_isFollowing; }

    /// Keeps the place under `anchor`, a point of the viewport, where it is.
    void zoomBy(double factor, QPointF anchor);
    void panBy(QPointF viewportOffset);
    /// Pans as little as it takes to bring a cell into view.
    void reveal(Point cell);
    /// Ends zooming and panning.
    void fit();

    /// The cell under a point of the viewport. It may lie outside the map.
    Point cellAt(QPointF viewportPoint) const;
    QPointF viewportCentreOf(Point cell) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Travel : std::uint8_t { Jump, Glide };

    void layOut(Travel travel);
    void aimAtHead(QPointF head, Travel travel);
    QPoint originFor(const BoardLayout& layout) const;
    QSize cellCounts() const;
    int margin() const;

    BoardScene m_scene;
    bool m_mayFollowHead = true;
    bool m_isShared = false;
    bool m_isFollowing = false;
    std::optional<int> m_zoomedCellSize;
    QPointF m_focus; ///< The place in the middle of the view, in cell units.
};

} // namespace coil
