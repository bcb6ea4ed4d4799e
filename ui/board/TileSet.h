#pragma once

#include "core/game/Point.h"

#include <QImage>
#include <QPainter>

#include <unordered_map>

namespace coil {

/// Pictures the size of a cell, each painted once and then only copied.
class TileSet {
public:
    void clear() { m_tiles.clear(); }

    /// The picture of a `key`. `paint` makes it if need be, in cell units around the
    /// centre of a square `span` cells wide.
    template <typename Paint>
    const QImage& tile(int key, int cellSize, Paint&& paint, int span = 1)
    {
        QImage& image = m_tiles[key];
        if (image.isNull()) {
            image = QImage(cellSize * span, cellSize * span, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.scale(cellSize, cellSize);
            painter.translate(span / 2.0, span / 2.0);
            paint(painter);
        }
        return image;
    }

    template <typename Paint>
    void draw(QPainter& painter, Point cell, int key, int cellSize, Paint&& paint)
    {
        painter.drawImage(cell.x * cellSize, cell.y * cellSize, tile(key, cellSize, paint));
    }

private:
    std::unordered_map<int, QImage> m_tiles;
};

} // namespace coil
