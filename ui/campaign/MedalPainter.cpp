#include "ui/campaign/MedalPainter.h"

#include "ui/board/ItemPainter.h"
#include "ui/style/Appearance.h"

#include <QPainter>

namespace coil {
namespace {

QColor metalOf(Medal medal)
{
    if (medal == Medal::Bronze)
        return mixed(theme().warning, theme().mutedText, 0.3);
    return medal == Medal::Silver ? mixed(theme().text, theme().mutedText, 0.5) : theme().gold;
}

void paintEmblem(QPainter& painter, Medal medal, const QColor& color)
{
    if (medal == Medal::Gold) {
        painter.scale(0.55, 0.55);
        return paintStar(painter, color);
    }
    painter.setPen(QPen(color, 0.09, Qt::SolidLine, Qt::RoundCap));
    for (const double x : medal == Medal::Silver ? QList{-0.09, 0.09} : QList{0.0})
        painter.drawLine(QPointF(x, -0.14), QPointF(x, 0.14));
}

} // namespace

void paintMedal(QPainter& painter, const QRectF& square, Medal medal, bool isWon)
{
    const QColor color = isWon ? metalOf(medal) : withAlpha(theme().mutedText, 0.6);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.center());
    painter.scale(square.width(), square.height());
    painter.translate(0, 0.11);

    painter.setPen(QPen(withAlpha(color, 0.55), 0.14, Qt::SolidLine, Qt::FlatCap));
    for (const double side : {-1, 1})
        painter.drawLine(QPointF(side * 0.25, -0.58), QPointF(side * 0.13, -0.35));
    painter.setPen(QPen(color, 0.06));
    painter.setBrush(isWon ? QBrush(color) : QBrush());
    painter.drawEllipse(QPointF(), 0.35, 0.35);
    paintEmblem(painter, medal, isWon ? theme().header : color);
    painter.restore();
}

} // namespace coil
