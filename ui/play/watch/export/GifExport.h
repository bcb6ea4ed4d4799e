#pragma once

#include "core/formats/Result.h"
#include "core/session/Playhead.h"
#include "ui/play/watch/export/Camera.h"
#include "ui/play/watch/export/GifEncoder.h"

namespace coil {

struct GifOptions {
    std::int64_t firstStep = 0;
    std::int64_t lastStep = Replay::maxSteps; ///< Or the replay's end, if that is sooner.
    double rate = 1;
    int longerSide = 720;
    int frameMs = 40; ///< In whole tens, and no less than 20: browsers slow shorter ones down.
};

/// Films a stretch of a replay in the current theme. The board can be painted only on the GUI
/// thread, so it goes a frame at a time, and the caller may let events through in between.
class GifExport {
public:
    GifExport(const TimelinePtr& timeline, const GifOptions& options);

    int frameCount() const { return m_frameCount; }
    int framesDone() const { return m_framesDone; }
    bool isDone() const { return m_framesDone == m_frameCount; }

    void addFrame();
    /// Once it is done. Until then no file is touched.
    [[nodiscard]] std::optional<Error> save(const QString& path);

private:
    GifOptions m_options;
    Playhead m_playhead;
    GameTime m_start;
    GameTime m_end;
    int m_frameCount;
    int m_framesDone = 0;
    Camera m_camera;
    GifEncoder m_encoder;
};

} // namespace coil
