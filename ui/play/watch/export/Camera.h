#pragma once

#include "ui/board/BoardScene.h"

namespace coil {

/// Takes pictures of a game for export: the whole board, as its own layers paint it, under a line
/// with the level's name, the scores and the time. For the GUI thread.
class Camera {
public:
    /// The picture's longer side is about `longerSide` pixels, or what the smallest cells need.
    Camera(const Map& map, int longerSide);

    QSize size() const { return m_size; }

    /// A game at rest.
    QImage still(const Board& board);
    /// The game of the last picture, further on: as BoardScene::showFrame() takes it.
    QImage frame(const Board& board, double fraction, GameTime time);

private:
    QImage picture(const Board& board, GameTime time);
    void paintHeading(QPainter& painter, const Board& board, GameTime time) const;

    BoardScene m_scene;
    int m_margin;
    int m_headingHeight;
    QSize m_size;
};

} // namespace coil
