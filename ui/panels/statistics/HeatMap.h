#pragma once

#include "core/game/Course.h"
#include "ui/panels/statistics/Chart.h"

#include <QMap>

namespace coil {

/// Where the head was at each crash, on the level's own map. A cell's mark is the larger and the
/// hotter, the more crashes it saw.
class HeatMap : public Chart {
    Q_OBJECT

public:
    HeatMap();

    /// With no course there is nothing to show.
    void setCrashes(CoursePtr course, const QMap<Cell, qint64>& crashes);

protected:
    void paintChart(QPainter& painter) override;
    qsizetype readingAt(QPointF point) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    double heatOf(qint64 crashes) const;
    int wantedHeight() const;
    QRectF mapRect() const;
    QImage pictureOfMap() const;
    void paintLegend(QPainter& painter) const;

    CoursePtr m_course;
    QList<std::pair<qint64, Cell>> m_cells; ///< The most crashes last.
    QImage m_picture;
};

} // namespace coil
