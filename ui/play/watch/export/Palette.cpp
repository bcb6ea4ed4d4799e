#include "ui/play/watch/export/Palette.h"

#include <algorithm>
#include <span>

namespace coil {
namespace {

/// Squared, and weighted roughly as the eye does.
int colorDistance(QRgb a, QRgb b)
{
    const auto squared = [](int value) { return value * value; };
    return 2 * squared(qRed(a) - qRed(b)) + 4 * squared(qGreen(a) - qGreen(b))
           + squared(qBlue(a) - qBlue(b));
}

/// Calls `take(color, length)` for each run of one colour, in reading order.
template <typename Take>
void forEachRun(const QImage& image, Take take)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           std::size_t(image.width()) * image.height());
    for (auto first = pixels.begin(); first != pixels.end();) {
        const QRgb color = *first;
        const auto end =
            std::find_if(first, pixels.end(), [&](QRgb next) { return next != color; });
        take(color, end - first);
        first = end;
    }
}

} // namespace

void ColorCensus::add(const QImage& image)
{
    forEachRun(image, [this](QRgb color, qint64 length) { add(color, length); });
}

Palette::Palette(const ColorCensus& census, int mostColors)
{
    struct Candidate {
        QRgb color;
        qint64 pixels;
        int distance = INT_MAX;
    };
    std::vector<Candidate> candidates;
    for (auto entry = census.pixels().begin(); entry != census.pixels().end(); ++entry)
        candidates.push_back({entry.key(), entry.value()});

    // Again and again, the colour whose absence does the most harm. A hash has no fixed order,
    // so ties go by the colour itself.
    const auto harm = [](const Candidate& each) {
        return std::pair(double(each.pixels) * each.distance, each.color);
    };
    while (m_colors.size() < std::min<qsizetype>(mostColors, std::ssize(candidates))) {
        const QRgb chosen = std::ranges::max(candidates, {}, harm).color;
        m_colors << chosen;
        for (Candidate& candidate : candidates)
            candidate.distance =
                std::min(candidate.distance, colorDistance(candidate.color, chosen));
    }
}

std::vector<std::uint8_t> Palette::indicesOf(const QImage& image)
{
    std::vector<std::uint8_t> indices;
    indices.reserve(std::size_t(image.width()) * image.height());
    forEachRun(image, [&](QRgb color, qint64 length) {
        indices.insert(indices.end(), length, nearest(color));
    });
    return indices;
}

std::uint8_t Palette::nearest(QRgb color)
{
    if (const auto known = m_nearest.constFind(color); known != m_nearest.constEnd())
        return *known;
    const auto best = std::ranges::min_element(
        std::as_const(m_colors), {}, [color](QRgb each) { return colorDistance(each, color); });
    return m_nearest[color] = std::uint8_t(best - m_colors.cbegin());
}

} // namespace coil
