#pragma once

#include "core/session/Timeline.h"

#include <QSlider>

namespace coil {

/// A slider over a replay's steps, with a tick above each meal and a cross above each crash.
class ScrubBar : public QSlider {
    Q_OBJECT

public:
    explicit ScrubBar(QWidget* parent = nullptr);

    /// Emits no signal.
    void setTimeline(TimelinePtr timeline);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where the middle of the handle is at a step.
    int xOf(std::int64_t step) const;
    void paintMeals(QPainter& painter) const;
    void paintCrashes(QPainter& painter) const;

    TimelinePtr m_timeline;
};

} // namespace coil
