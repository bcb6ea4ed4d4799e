#include "ui/board/TilePainter.h"

#include "ui/board/BoardLayout.h"
#include "ui/style/Appearance.h"

#include <QPainter>
#include <QPainterPath>

namespace coil {
namespace {

void paintLetter(QPainter& painter, char letter, const QColor& color)
{
    // As an outline, because a font cannot be a fraction of a unit high.
    QFont font = scaledFont(1, QFont::Bold);
    constexpr int fontSize = 64;
    font.setPixelSize(fontSize);
    QPainterPath outline;
    outline.addText(0, 0, font, QChar(letter));
    outline.translate(-outline.boundingRect().center());
    constexpr double scale = 0.5 / fontSize;
    painter.fillPath(QTransform::fromScale(scale, scale).map(outline), color);
}

} // namespace

void paintDot(QPainter& painter, QPointF centre, double radius, const QColor& color)
{
    const QRectF square(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setBrush(color);
    if (theme().isBlocky)
        painter.drawRect(square);
    else
        painter.drawEllipse(square);
}

void paintWall(QPainter& painter, unsigned joins)
{
    // A rounded block that runs out of the tile wherever the wall goes on.
    const auto reach = [joins](Direction side) {
        return (joins >> indexOf(side)) & 1U ? 1.0 : 0.5;
    };
    const QRectF block(QPointF(-reach(Direction::Left), -reach(Direction::Up)),
                       QPointF(reach(Direction::Right), reach(Direction::Down)));
    const double corner = theme().isBlocky ? 0 : 0.24;
    painter.setBrush(mixed(theme().wall, theme().floor, 0.45));
    painter.drawRoundedRect(block, corner, corner);
    painter.setBrush(theme().wall);
    painter.drawRoundedRect(block.adjusted(0, 0, 0, -0.13), corner, corner);
}

void paintPortal(QPainter& painter, Tile tile)
{
    const QColor color = theme().portal(tile.letter());
    if (tile.isPortalExit()) {
        // Arrowheads that point outward: a snake only ever comes out here.
        painter.save();
        painter.setPen(QPen(color, 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (int side = 0; side < 4; ++side) {
            painter.drawPolyline(QPolygonF({{0.31, -0.13}, {0.44, 0}, {0.31, 0.13}}));
            painter.rotate(90);
        }
        painter.restore();
        paintLetter(painter, tile.symbol(), color);
        return;
    }
    paintDot(painter, {}, 0.42, mixed(theme().floor, color, 0.22));
    QPen ring(color, 0.09, Qt::SolidLine, Qt::RoundCap);
    ring.setDashPattern({2.9, 1.99});
    painter.setPen(ring);
    paintDot(painter, {}, 0.42, Qt::transparent);
    painter.setPen(Qt::NoPen);
    paintLetter(painter, tile.symbol(), theme().text);
}

void paintFood(QPainter& painter, const QColor& color)
{
    if (theme().isBlocky) {
        painter.setBrush(color);
        for (const Direction side : allDirections)
            paintDot(painter, vectorOf(side) * 0.26, 0.13, color);
        return;
    }
    paintDot(painter, {}, 0.5, withAlpha(color, 0.12));
    QPainterPath apple({0, -0.21});
    apple.cubicTo({0.22, -0.38}, {0.42, -0.16}, {0.35, 0.12});
    apple.cubicTo({0.29, 0.36}, {0.12, 0.42}, {0, 0.37});
    apple.cubicTo({-0.12, 0.42}, {-0.29, 0.36}, {-0.35, 0.12});
    apple.cubicTo({-0.42, -0.16}, {-0.22, -0.38}, {0, -0.21});
    painter.fillPath(apple, color);
    paintDot(painter, {-0.16, -0.06}, 0.075, withAlpha(theme().eye, 0.6));
    QPainterPath leaf({0, -0.22});
    leaf.quadTo({0, -0.47}, {0.26, -0.46});
    leaf.quadTo({0.23, -0.24}, {0, -0.22});
    painter.fillPath(leaf, theme().accent);
}

} // namespace coil
