#pragma once

#include <QHash>
#include <QImage>

namespace coil {

/// How many pixels have each colour.
class ColorCensus {
public:
    /// In `Format_RGB32`.
    void add(const QImage& image);
    void add(QRgb color, qint64 pixels) { m_pixels[color] += pixels; }

    const QHash<QRgb, qint64>& pixels() const { return m_pixels; }

private:
    QHash<QRgb, qint64> m_pixels;
};

/// A few colours to stand for many. Those of large areas are kept exactly and nothing is
/// dithered, so flat art stays clean, and compresses well.
class Palette {
public:
    /// The census must not be empty.
    Palette(const ColorCensus& census, int mostColors);

    const QList<QRgb>& colors() const { return m_colors; }

    /// The place of the nearest colour for each pixel of a `Format_RGB32` image, row after row.
    std::vector<std::uint8_t> indicesOf(const QImage& image);

private:
    std::uint8_t nearest(QRgb color);

    QList<QRgb> m_colors;
    QHash<QRgb, std::uint8_t> m_nearest;
};

} // namespace coil
