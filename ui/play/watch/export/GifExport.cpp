#include "ui/play/watch/export/GifExport.h"

#include "core/formats/SafeFile.h"
#include "core/formats/Tr.h"
#include "ui/style/Appearance.h"

#include <QtMath>

namespace coil {
namespace {

/// How long the last frame stays before the animation begins again.
constexpr int lastFrameMs = 1500;

/// One palette serves all frames, so that no colour flickers. It is chosen from a few of them.
ColorCensus censusOf(const Timeline& timeline, const GifOptions& options, Camera& camera)
{
    constexpr int gaps = 7;
    const std::int64_t span = std::min(options.lastStep, timeline.steps()) - options.firstStep;
    ColorCensus census;
    for (int sample = 0; sample <= gaps; ++sample)
        census.add(camera.still(timeline.gameAt(options.firstStep + span * sample / gaps).board()));

    // For what comes and goes between two samples.
    const Theme& colors = theme();
    const QList passing{colors.gold, colors.info, colors.warning, colors.danger, colors.wall};
    for (const QColor& color : passing + colors.foods)
        census.add(color.rgb(), camera.size().width());
    return census;
}

} // namespace

GifExport::GifExport(const TimelinePtr& timeline, const GifOptions& options)
    : m_options(options)
    , m_playhead(timeline, options.firstStep)
    , m_start(m_playhead.board().time())
    , m_end(std::max(m_start, timeline->gameAt(options.lastStep).board().time()))
    , m_frameCount(1 + qCeil(double(m_end - m_start) / (options.rate * options.frameMs)))
    , m_camera(m_playhead.board().map(), options.longerSide)
    , m_encoder(m_camera.size(), censusOf(*timeline, options, m_camera))
{
}

void GifExport::addFrame()
{
    const bool isFirst = m_framesDone == 0;
    const GameTime time = std::min<GameTime>(
        m_end, m_start + qRound64(m_framesDone * m_options.rate * m_options.frameMs));
    ++m_framesDone;
    m_playhead.advanceTo(time);
    const Board& board = m_playhead.board();
    m_encoder.addFrame(isFirst || isDone() ? m_camera.still(board)
                                           : m_camera.frame(board, m_playhead.fraction(), time),
                       isDone() ? lastFrameMs : m_options.frameMs);
}

std::optional<Error> GifExport::save(const QString& path)
{
    const QByteArray bytes = m_encoder.finish();
    if (bytes.isEmpty())
        return Error{Tr::tr("the animation could not be encoded")}.inFile(path);
    return writeSafely(path, bytes);
}

} // namespace coil
