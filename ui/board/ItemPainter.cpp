#include "ui/board/ItemPainter.h"

#include "ui/board/TilePainter.h"
#include "ui/style/Appearance.h"

#include <QPainter>
#include <QPainterPath>

namespace coil {
namespace {

constexpr int spriteSide = 7;
using Sprite = std::array<std::string_view, spriteSide>;

/// By kind.
constexpr std::array<Sprite, 4> itemSprites{{
    {"...#...", "...#...", "#######", ".#####.", "..###..", ".##.##.", ".#...#."},
    {"...#...", "..###..", ".#####.", "##...##", ".#####.", "..###..", "...#..."},
    {".#####.", "#######", "#..#..#", "#..#..#", "#######", ".#####.", ".#.#.#."},
    {"##.#.##", "#.....#", "..#.#..", "#..#..#", "..#.#..", "#.....#", "##.#.##"},
}};

void paintSprite(QPainter& painter, const Sprite& sprite, const QColor& color)
{
    constexpr double dot = 0.92 / spriteSide;
    QPainterPath dots;
    dots.setFillRule(Qt::WindingFill);
    for (int y = 0; y < spriteSide; ++y) {
        for (int x = 0; x < spriteSide; ++x) {
            if (sprite[y][x] == '#')
                dots.addRect((x - spriteSide / 2.0) * dot, (y - spriteSide / 2.0) * dot, dot, dot);
        }
    }
    painter.fillPath(dots, color);
}

QPen roundPen(const QColor& color, double width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Corners that lie far and near by turns, the first at the top.
void paintPointed(QPainter& painter, int corners, double outer, double inner, const QColor& color)
{
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner)
        outline
            << QLineF::fromPolar(corner % 2 ? inner : outer, 90 + 360.0 * corner / corners).p2();
    painter.setPen(roundPen(color, 0.1));
    painter.setBrush(color);
    painter.drawPolygon(outline);
}

void paintSkull(QPainter& painter, const QColor& color)
{
    painter.setBrush(color);
    painter.drawEllipse(QPointF(0, -0.09), 0.41, 0.36);
    painter.drawRoundedRect(QRectF(-0.25, 0.1, 0.5, 0.35), 0.08, 0.08);
    for (const double side : {-1, 1})
        paintDot(painter, {side * 0.17, -0.06}, 0.115, theme().floor);
    painter.setPen(roundPen(theme().floor, 0.05));
    for (const double side : {-1, 1})
        painter.drawLine(QPointF(side * 0.085, 0.29), QPointF(side * 0.085, 0.46));
}

void paintCrack(QPainter& painter, const QColor& color)
{
    QPen dashes(color, 0.07, Qt::SolidLine, Qt::FlatCap);
    dashes.setDashPattern({3.6, 2});
    painter.setPen(dashes);
    painter.setBrush(withAlpha(color, 0.14));
    painter.drawRoundedRect(QRectF(-0.44, -0.44, 0.88, 0.88), 0.2, 0.2);
    painter.setPen(roundPen(color, 0.07));
    painter.drawPolyline(QPolygonF({{-0.17, -0.27}, {0.07, -0.09}, {-0.07, 0.07}, {0.15, 0.27}}));
    painter.drawLine(QPointF(0.07, -0.09), QPointF(0.25, -0.15));
    painter.drawLine(QPointF(-0.07, 0.07), QPointF(-0.25, 0.15));
}

} // namespace

QColor colorOfItem(Item::Kind kind)
{
    constexpr std::array tonesByKind{Tone::Gold, Tone::Info, Tone::Plain, Tone::Warning};
    return theme().colorOf(tonesByKind[static_cast<int>(kind)]);
}

void paintItem(QPainter& painter, Item::Kind kind)
{
    const QColor color = colorOfItem(kind);
    if (theme().isBlocky)
        return paintSprite(painter, itemSprites[static_cast<int>(kind)], color);
    switch (kind) {
    case Item::Kind::Bonus:
        return paintStar(painter, color);
    case Item::Kind::Shrink:
        paintPointed(painter, 4, 0.41, 0.41, color);
        painter.setPen(roundPen(theme().floor, 0.12));
        return painter.drawLine(QPointF(-0.17, 0), QPointF(0.17, 0));
    case Item::Kind::Poison:
        return paintSkull(painter, color);
    case Item::Kind::Crack:
        return paintCrack(painter, color);
    }
}

void paintStar(QPainter& painter, const QColor& color)
{
    paintPointed(painter, 10, 0.42, 0.19, color);
}

void paintTimeLeft(QPainter& painter, double share, const QColor& color)
{
    constexpr double width = 0.1;
    constexpr double radius = timeLeftReach - width;
    if (theme().isBlocky)
        return painter.fillRect(QRectF(-0.5, radius - width / 2, share, width), color);
    const QRectF ring(-radius, -radius, 2 * radius, 2 * radius);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(withAlpha(color, 0.18), width));
    painter.drawEllipse(ring);
    painter.setPen(roundPen(color, width));
    painter.drawArc(ring, 90 * 16, qRound(share * 360 * 16));
}

} // namespace coil
