#include "ui/board/EffectsLayer.h"

#include "ui/style/Appearance.h"

#include <QPainter>

#include <cmath>
#include <random>

namespace coil {
namespace {

/// How many times its resting size a crash's ring starts at.
constexpr double impactScale = 3;
/// How far the ring may reach beyond the board, in pixels.
constexpr int ringOverhang = 14;

void setUpAnimation(QVariantAnimation& animation, int durationMs, QEasingCurve::Type curve)
{
    animation.setStartValue(0.0);
    animation.setEndValue(1.0);
    animation.setDuration(durationMs);
    animation.setEasingCurve(curve);
}

double progressOf(const QVariantAnimation& animation)
{
    return animation.state() == QAbstractAnimation::Running ? animation.currentValue().toDouble()
                                                            : 1;
}

void startUnlessReduced(QVariantAnimation& animation)
{
    animation.stop();
    if (!Appearance::instance().isMotionReduced())
        animation.start();
}

} // namespace

EffectsLayer::EffectsLayer(BoardScene& scene)
    : Layer(scene, Depth::Effects)
{
    setUpAnimation(m_impact, 450, QEasingCurve::OutCubic);
    setUpAnimation(m_confetti, 2400, QEasingCurve::Linear);
    QObject::connect(&m_impact, &QVariantAnimation::valueChanged, &m_impact, [this] {
        for (const QPointF crash : m_crashes)
            updateCells(areaOf(crash));
    });
    QObject::connect(&m_confetti, &QVariantAnimation::valueChanged, &m_confetti,
                     [this] { update(); });
}

void EffectsLayer::markCrashes(const std::vector<const Snake*>& snakes, Entrance entrance)
{
    m_entrance = entrance;
    m_crashes.clear();
    for (const Snake* snake : snakes)
        m_crashes.push_back(centreOf(map().pointOf(snake->head()))
                            + vectorOf(snake->heading()) * 0.68);
    if (entrance != Entrance::AtOnce)
        startUnlessReduced(m_impact);
    update();
}

void EffectsLayer::celebrate()
{
    startUnlessReduced(m_confetti);
}

void EffectsLayer::clear()
{
    m_crashes.clear();
    m_impact.stop();
    m_confetti.stop();
    update();
}

void EffectsLayer::paintCells(QPainter& painter, const QRect& cells)
{
    useCellUnits(painter);
    for (const QPointF crash : m_crashes) {
        if (areaOf(crash).intersects(cells))
            paintCrash(painter, crash);
    }
    if (progressOf(m_confetti) < 1)
        paintConfetti(painter);
}

QRectF EffectsLayer::areaOf(QPointF crash) const
{
    const double reach = markRadius() * (impactScale + 1.2);
    return {crash - QPointF(reach, reach), crash + QPointF(reach, reach)};
}

double EffectsLayer::markRadius() const
{
    // Large enough to find on a board of tiny cells.
    return std::max(1.25, 20 * layout().pixelRatio / layout().cellSize);
}

void EffectsLayer::paintCrash(QPainter& painter, QPointF crash) const
{
    const double progress = progressOf(m_impact);
    if (m_entrance == Entrance::InPassing && progress >= 1)
        return;
    const double radius = markRadius() * (impactScale - (impactScale - 1) * progress);
    painter.setPen(QPen(withAlpha(theme().danger, progress), markRadius() * 0.07));
    painter.setBrush(withAlpha(theme().danger, 0.12 * progress));
    // At the border the ring moves inwards, or the edge of the view would cut it.
    const double inset = markRadius() - ringOverhang * layout().pixelRatio / layout().cellSize;
    const auto within = [inset](double place, int cells) {
        return std::max(inset, std::min(place, cells - inset));
    };
    painter.drawEllipse(
        QPointF(within(crash.x(), map().width()), within(crash.y(), map().height())), radius,
        radius);

    constexpr int corners = 16;
    QPolygonF burst;
    for (int corner = 0; corner < corners; ++corner) {
        const double length = (corner % 2 ? 0.17 : 0.36) * progress;
        burst << crash + QLineF::fromPolar(length, 10 + 360.0 * corner / corners).p2();
    }
    painter.setPen(QPen(theme().danger, 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme().gold);
    painter.drawPolygon(burst);
    painter.setPen(Qt::NoPen);
}

void EffectsLayer::paintConfetti(QPainter& painter) const
{
    const double time = progressOf(m_confetti);
    const QRectF view(layout().cellsAt({}), QSizeF(layout().sceneSize) / layout().cellSize);
    const double size = 4 * layout().pixelRatio / layout().cellSize;
    // Each frame draws the same numbers again, so the pieces need no state.
    std::minstd_rand random;
    const auto share = [&] { return double(random()) / std::minstd_rand::max(); };
    constexpr int pieces = 140;
    for (int piece = 0; piece < pieces; ++piece) {
        const double across = (0.05 + 0.6 * share()) * (1 - std::exp(-4 * time));
        const double up = (0.55 + 0.75 * share()) * (1 - std::exp(-6 * time)) - 0.9 * time * time;
        const double spin = 360 * share() + 900 * time * (share() - 0.5);
        painter.save();
        painter.translate(piece % 2 ? view.left() + across * view.width()
                                    : view.right() - across * view.width(),
                          view.bottom() - up * view.height());
        painter.rotate(spin);
        painter.setBrush(withAlpha(theme().food(piece), 4 * (1 - time)));
        painter.drawRect(QRectF(-size, -size / 2, 2 * size, size));
        painter.restore();
    }
}

} // namespace coil
