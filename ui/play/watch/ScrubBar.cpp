#include "ui/play/watch/ScrubBar.h"

#include "ui/style/Appearance.h"

#include <QPainter>
#include <QStyle>

namespace coil {
namespace {

constexpr int scrubBarHeight = 36;
constexpr int markY = 5;
constexpr int markReach = 3;
constexpr int closestMeals = 4;

} // namespace

ScrubBar::ScrubBar(QWidget* parent)
    : QSlider(Qt::Horizontal, parent)
{
}

void ScrubBar::setTimeline(TimelinePtr timeline)
{
    const QSignalBlocker quiet(this);
    m_timeline = std::move(timeline);
    setRange(0, int(m_timeline->steps()));
    setPageStep(std::max(1, maximum() / 20));
    update();
}

QSize ScrubBar::sizeHint() const
{
    return QSlider::sizeHint().expandedTo({0, scrubBarHeight});
}

void ScrubBar::paintEvent(QPaintEvent* event)
{
    QSlider::paintEvent(event);
    if (!m_timeline)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMeals(painter);
    paintCrashes(painter);
}

int ScrubBar::xOf(std::int64_t step) const
{
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    return handle / 2 + QStyle::sliderPositionFromValue(0, maximum(), int(step), width() - handle);
}

void ScrubBar::paintMeals(QPainter& painter) const
{
    // Meals that would merge into a band are skipped, so the cost is that of the width.
    const std::vector<std::int64_t>& meals = m_timeline->meals();
    const std::int64_t stepsApart = 1 + std::int64_t{closestMeals} * maximum() / width();
    for (auto meal = meals.begin(); meal != meals.end();
         meal = std::lower_bound(meal, meals.end(), *meal + stepsApart))
        painter.fillRect(xOf(*meal) - 1, markY - 1, 2, markReach + 2, theme().gold);
}

void ScrubBar::paintCrashes(QPainter& painter) const
{
    painter.setPen(QPen(theme().danger, 2, Qt::SolidLine, Qt::RoundCap));
    for (const std::int64_t crash : m_timeline->crashes()) {
        const QPoint centre(xOf(crash), markY);
        for (const QPoint arm : {QPoint(markReach, markReach), QPoint(markReach, -markReach)})
            painter.drawLine(centre - arm, centre + arm);
    }
}

} // namespace coil
