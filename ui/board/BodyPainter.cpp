#include "ui/board/BodyPainter.h"

#include "ui/board/BoardLayout.h"
#include "ui/board/TilePainter.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace coil {
namespace {

// Less than half a cell, so that runs lying side by side keep a gap.
constexpr double bodyRadius = 0.37;
constexpr double bulgeRadius = 0.46;
constexpr double edgeWidth = 0.085;

/// One layer of paint, as a share of the body's width less an inset.
struct Coat {
    QColor color;
    double share = 1;
    double inset = 0;
};

double taperAt(const BodyPiece& piece, double place)
{
    constexpr double tipShare = 0.26;
    const double grown = std::clamp((place - piece.tip) / BodyPiece::taperLength, 0.0, 1.0);
    return tipShare + (1 - tipShare) * std::sin(grown * std::numbers::pi / 2);
}

double radiusAt(const BodyPiece& piece, const Coat& coat, double place, double full = bodyRadius)
{
    const double taper = taperAt(piece, place);
    return (full * coat.share - coat.inset) * taper;
}

/// A straight part of the body, between two places on the same side of the centre or both.
void paintRun(QPainter& painter, const BodyPiece& piece, const Coat& coat, Direction direction,
              double from, double to)
{
    from = std::max(from, piece.tip);
    to = std::min(to, piece.head);
    if (from >= to)
        return;
    const double linkShare = theme().isBlocky ? 0.35 : 1;
    const QPointF along = vectorOf(direction);
    const QPointF across = vectorOf(turnedClockwise(direction)) * linkShare;
    constexpr int slices = 4;
    std::array<QPointF, 2 * (slices + 1)> outline;
    for (int slice = 0; slice <= slices; ++slice) {
        const double place = from + (to - from) * slice / slices;
        const QPointF side = across * radiusAt(piece, coat, place);
        outline[slice] = along * place + side;
        outline[outline.size() - 1 - slice] = along * place - side;
    }
    painter.setBrush(coat.color);
    painter.drawPolygon(outline.data(), static_cast<int>(outline.size()));
}

void paintCoat(QPainter& painter, const BodyPiece& piece, const Coat& coat)
{
    constexpr double reach = 0.6;
    const bool isStraight = piece.in == piece.out;
    paintRun(painter, piece, coat, piece.in, -reach, isStraight ? reach : 0);
    if (!isStraight)
        paintRun(painter, piece, coat, piece.out, 0, reach);

    const bool coversCentre = piece.tip <= 0 && piece.head >= 0;
    if (coversCentre && (!isStraight || piece.bulges || theme().isBlocky)) {
        const double radius = radiusAt(piece, coat, 0, piece.bulges ? bulgeRadius : bodyRadius);
        paintDot(painter, {}, theme().isBlocky ? std::min(0.48, radius * 1.15) : radius,
                 coat.color);
    }
    if (std::abs(piece.tip) < 1) {
        const QPointF tip = vectorOf(piece.tip < 0 ? piece.in : piece.out) * piece.tip;
        paintDot(painter, tip, radiusAt(piece, coat, piece.tip), coat.color);
    }
}

void paintMark(QPainter& painter, const Skin& skin, const BodyPiece& piece)
{
    painter.save();
    const double size = taperAt(piece, 0);
    painter.scale(size, size);
    painter.rotate(angleOf(piece.in));
    painter.setBrush(skin.marks);
    switch (skin.pattern) {
    case Skin::Pattern::Dots:
        paintDot(painter, {}, 0.14, skin.marks);
        break;
    case Skin::Pattern::Bands:
        painter.drawRect(QRectF(-0.08, -0.27, 0.16, 0.54));
        break;
    case Skin::Pattern::Diamonds:
        painter.drawPolygon(QPolygonF({{-0.28, 0}, {0, -0.2}, {0.28, 0}, {0, 0.2}}));
        break;
    case Skin::Pattern::Chevrons:
        painter.drawPolygon(QPolygonF({{-0.2, -0.23}, {0.24, 0}, {-0.2, 0.23}, {-0.04, 0}}));
        break;
    case Skin::Pattern::Rings:
        paintDot(painter, {}, 0.22, skin.marks);
        paintDot(painter, {}, 0.12, skin.fill);
        break;
    case Skin::Pattern::Spine:
    case Skin::Pattern::None:
        break;
    }
    painter.restore();
}

} // namespace

void paintBodyPiece(QPainter& painter, const Skin& skin, const BodyPiece& piece)
{
    paintCoat(painter, piece, {skin.edge});
    if (skin.fill != skin.edge)
        paintCoat(painter, piece, {skin.fill, 1, edgeWidth});
    if (skin.pattern == Skin::Pattern::Spine && !theme().isBlocky)
        paintCoat(painter, piece, {skin.marks, 0.24});
    else if (piece.tip <= 0 && piece.head >= 0)
        paintMark(painter, skin, piece);
}

} // namespace coil
