#include "ui/board/NameTagLayer.h"

#include "ui/board/BoardScene.h"
#include "ui/board/SnakeLayer.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QPainter>

namespace coil {
namespace {

constexpr double tagNamePixels = 14;
constexpr double tagKeysPixels = 12;
constexpr double tagPadding = 4;
constexpr double tagStalk = 8;
constexpr double widestTag = 170;

bool overlaps(const QList<QRectF>& cards, const QRectF& area)
{
    return std::ranges::any_of(cards, [&](const QRectF& card) { return card.intersects(area); });
}

} // namespace

NameTagLayer::NameTagLayer(BoardScene& scene)
    : Layer(scene, Depth::Overlay)
{
    hide();
}

void NameTagLayer::showTags(const QList<NameTag>& tags, const Board& board)
{
    m_pins.clear();
    for (int seat = 0; seat < tags.size(); ++seat) {
        if (const Snake& snake = board.snake(seat); snake.isAlive())
            m_pins.push_back(
                {tags[seat], seat, boardScene().snake(seat).headPosition(), snake.heading()});
    }
    setVisible(!m_pins.empty());
    update();
}

bool NameTagLayer::covers(const QRectF& area) const
{
    return isVisible() && overlaps(cards(), area);
}

void NameTagLayer::paintCells(QPainter& painter, const QRect& /*cells*/)
{
    painter.setRenderHint(QPainter::Antialiasing);
    // People sit first, and their tags go on top.
    const QList<QRectF> placed = cards();
    for (qsizetype index = placed.size() - 1; index >= 0; --index)
        paintPin(painter, m_pins[index], placed[index]);
}

QList<QRectF> NameTagLayer::cards() const
{
    QList<QRectF> placed;
    for (const Pin& pin : m_pins)
        placed << cardOf(pin, placed);
    return placed;
}

QRectF NameTagLayer::cardOf(const Pin& pin, const QList<QRectF>& taken) const
{
    const double ratio = layout().pixelRatio;
    const QFontMetricsF name(pixelFont(tagNamePixels, QFont::Bold));
    const QFontMetricsF keys(pixelFont(tagKeysPixels));
    const double textWidth =
        std::max(name.horizontalAdvance(pin.tag.name), keys.horizontalAdvance(pin.tag.keys));
    QRectF card(0, 0, std::min(textWidth, widestTag * ratio) + 5 * tagPadding * ratio,
                name.height() + (pin.tag.keys.isEmpty() ? 0 : keys.height())
                    + 2 * tagPadding * ratio);

    // Towards the nearer edge if there is room, since the middle is for captions.
    const QRectF view(-layout().origin, layout().sceneSize);
    QPointF side = vectorOf(turnedClockwise(pin.heading));
    if (QPointF::dotProduct(side, headOf(pin) - layout().pixelsOf(mapRect()).center()) < 0)
        side = -side;
    const double reach =
        ringRadius() + tagStalk * ratio + (side.x() != 0 ? card.width() : card.height()) / 2;
    card.moveCenter(headOf(pin) + side * reach);
    if (!view.contains(headOf(pin) + side * (2 * reach - ringRadius())) || overlaps(taken, card))
        card.moveCenter(headOf(pin) - side * reach);
    if (view.contains(headOf(pin))) {
        card.moveLeft(std::max(view.left(), std::min(card.left(), view.right() - card.width())));
        card.moveTop(std::max(view.top(), std::min(card.top(), view.bottom() - card.height())));
    }
    return card.toRect();
}

double NameTagLayer::ringRadius() const
{
    return std::max(0.8 * layout().cellSize, 11 * layout().pixelRatio);
}

void NameTagLayer::paintPin(QPainter& painter, const Pin& pin, const QRectF& card) const
{
    const double ratio = layout().pixelRatio;
    const bool isPerson = !pin.tag.keys.isEmpty();
    const QColor color = theme().snake(pin.seat);

    QLineF stalk(headOf(pin), card.center());
    stalk.setP1(
        stalk.pointAt((isPerson ? ringRadius() : 0.6 * layout().cellSize) / stalk.length()));
    painter.setPen(QPen(color, (isPerson ? 2.5 : 1.5) * ratio));
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(stalk);
    if (isPerson)
        painter.drawEllipse(headOf(pin), ringRadius(), ringRadius());
    flat::fillRounded(painter, card, color, 7 * ratio);
    if (!isPerson)
        flat::fillRounded(painter, card.adjusted(ratio, ratio, -ratio, -ratio), theme().floor,
                          6 * ratio);

    const QRectF text = card.adjusted(0, tagPadding * ratio, 0, -tagPadding * ratio);
    const auto drawLine = [&](const QString& line, const QFont& font, Qt::Alignment where) {
        painter.setFont(font);
        painter.drawText(
            text, int(Qt::AlignHCenter | where) | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(line, Qt::ElideRight, qRound(widestTag * ratio)));
    };
    // Every theme sets its snakes off against its floor.
    painter.setPen(isPerson ? theme().floor : color);
    drawLine(pin.tag.name, pixelFont(tagNamePixels, QFont::Bold), Qt::AlignTop);
    drawLine(pin.tag.keys, pixelFont(tagKeysPixels), Qt::AlignBottom);
}

} // namespace coil
