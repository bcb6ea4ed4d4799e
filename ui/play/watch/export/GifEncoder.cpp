#include "ui/play/watch/export/GifEncoder.h"

#include <cgif.h>

namespace coil {

GifEncoder::GifEncoder(QSize size, const ColorCensus& census)
    : m_palette(census, mostColors)
{
    std::vector<std::uint8_t> table;
    for (const QRgb color : m_palette.colors()) {
        for (const int part : {qRed(color), qGreen(color), qBlue(color)})
            table.push_back(std::uint8_t(part));
    }
    CGIF_Config config{};
    config.pGlobalPalette = table.data();
    config.numGlobalPaletteEntries = std::uint16_t(m_palette.colors().size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = std::uint16_t(size.width());
    config.height = std::uint16_t(size.height());
    config.pContext = &m_bytes;
    config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
        static_cast<QByteArray*>(bytes)->append(QByteArrayView(data, qsizetype(count)));
        return 0;
    };
    m_gif = cgif_newgif(&config);
}

GifEncoder::~GifEncoder()
{
    finish();
}

void GifEncoder::addFrame(const QImage& image, int durationMs)
{
    std::vector<std::uint8_t> indices = m_palette.indicesOf(image);
    CGIF_FrameConfig frame{};
    frame.pImageData = indices.data();
    frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.delay = std::uint16_t(durationMs / 10);
    // cgif remembers a failure, and tells it on closing.
    if (m_gif)
        cgif_addframe(m_gif, &frame);
}

QByteArray GifEncoder::finish()
{
    const bool isWhole = m_gif && cgif_close(std::exchange(m_gif, nullptr)) == CGIF_OK;
    return isWhole ? m_bytes : QByteArray();
}

} // namespace coil
