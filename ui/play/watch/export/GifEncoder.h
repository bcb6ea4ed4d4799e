#pragma once

#include "ui/play/watch/export/Palette.h"

struct st_gif;

namespace coil {

/// Makes a looping GIF in memory, with cgif. Of each frame only what changed is kept.
class GifEncoder {
public:
    /// With the one that marks an unchanged pixel, an index takes seven bits.
    static constexpr int mostColors = 127;

    GifEncoder(QSize size, const ColorCensus& census);
    ~GifEncoder();
    Q_DISABLE_COPY_MOVE(GifEncoder)

    /// A GIF counts time in tens of milliseconds.
    void addFrame(const QImage& image, int durationMs);
    /// The file; empty if anything failed. No frame may follow.
    QByteArray finish();

private:
    Palette m_palette;
    QByteArray m_bytes;
    st_gif* m_gif = nullptr;
};

} // namespace coil
