#include "ui/board/HeadPainter.h"

#include "ui/board/TilePainter.h"

#include <QLineF>
#include <QPainter>

namespace coil {
namespace {

void paintTongue(QPainter& painter, double out)
{
    const double fork = 0.32 + 0.4 * out;
    painter.setBrush(theme().danger);
    painter.drawPolygon(QPolygonF({{0.3, -0.035},
                                   {fork, -0.035},
                                   {fork + 0.15, -0.13},
                                   {fork + 0.06, 0},
                                   {fork + 0.15, 0.13},
                                   {fork, 0.035},
                                   {0.3, 0.035}}));
}

void paintEye(QPainter& painter, QPointF centre, const HeadPose& pose)
{
    // A blocky eye is a hole in the head, and no more.
    const QColor pupil = theme().isBlocky ? theme().eye : theme().pupil;
    if (!theme().isBlocky)
        paintDot(painter, centre, 0.18, theme().eye);
    if (pose.isDead) {
        painter.setPen(QPen(pupil, 0.06, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF arm : {QPointF(0.08, 0.08), QPointF(0.08, -0.08)})
            painter.drawLine(centre - arm, centre + arm);
        painter.setPen(Qt::NoPen);
        return;
    }
    const QPointF look = QLineF::fromPolar(0.075, pose.angle - pose.gaze).p2();
    paintDot(painter, centre + look, 0.1, pupil);
}

} // namespace

void paintHead(QPainter& painter, const Skin& skin, const HeadPose& pose)
{
    painter.save();
    painter.rotate(pose.angle);
    if (skin.hasFace && pose.tongue > 0)
        paintTongue(painter, pose.tongue);
    paintDot(painter, {}, skin.hasFace ? 0.48 : 0.4, skin.edge);
    if (skin.hasFace) {
        // Set back a little, so that it runs into the neck's colour.
        paintDot(painter, {-0.03, 0}, 0.41, skin.fill);
        if (!theme().isBlocky)
            paintDot(painter, {-0.22, 0}, 0.28, skin.fill);
        paintEye(painter, {0.1, -0.21}, pose);
        paintEye(painter, {0.1, 0.21}, pose);
    }
    painter.restore();
}

} // namespace coil
