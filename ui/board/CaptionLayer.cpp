#include "ui/board/CaptionLayer.h"

#include "ui/board/BoardScene.h"
#include "ui/board/NameTagLayer.h"
#include "ui/style/Appearance.h"
#include "ui/style/FlatControls.h"

#include <QPainter>

namespace coil {
namespace {

constexpr double headlinePixels = 26;
constexpr double detailPixels = 14;
constexpr double cardPadding = 16;

} // namespace

CaptionLayer::CaptionLayer(BoardScene& scene)
    : Layer(scene, Depth::Overlay)
{
    hide();
}

void CaptionLayer::showCaption(const Caption& caption, const Board& board)
{
    m_caption = caption;
    m_isTaken.assign(board.map().cellCount(), false);
    for (const Snake& snake : board.snakes()) {
        for (const Segment& segment : snake.body)
            m_isTaken[segment.cell] = board.hasSnake(segment.cell);
    }
    for (const Food& food : board.foods())
        m_isTaken[food.cell] = true;
    for (const Item& item : board.items())
        m_isTaken[item.cell] = true;
    show();
    update();
}

void CaptionLayer::clear()
{
    hide();
}

void CaptionLayer::paintCells(QPainter& painter, const QRect& /*cells*/)
{
    const QRectF card = findPlace();
    if (card.isEmpty())
        return;
    const double ratio = layout().pixelRatio;
    flat::fillRounded(painter, card, theme().control, 12 * ratio);
    flat::fillRounded(painter, card.adjusted(ratio, ratio, -ratio, -ratio), theme().backdrop,
                      11 * ratio);

    const double padding = cardPadding * ratio;
    const QRectF text = card.adjusted(0, padding * 0.7, 0, -padding);
    painter.setFont(pixelFont(headlinePixels, QFont::Bold));
    painter.setPen(theme().colorOf(m_caption.tone));
    if (m_caption.detail.isEmpty())
        return painter.drawText(card, Qt::AlignCenter, m_caption.headline);
    painter.drawText(text, Qt::AlignHCenter | Qt::AlignTop, m_caption.headline);
    painter.setFont(pixelFont(detailPixels));
    painter.setPen(theme().mutedText);
    painter.drawText(text, Qt::AlignHCenter | Qt::AlignBottom, m_caption.detail);
}

QSizeF CaptionLayer::cardSize() const
{
    const QFontMetricsF headline(pixelFont(headlinePixels, QFont::Bold));
    const QFontMetricsF detail(pixelFont(detailPixels));
    const double padding = cardPadding * layout().pixelRatio;
    const double width = std::max(headline.horizontalAdvance(m_caption.headline),
                                  detail.horizontalAdvance(m_caption.detail));
    const double height = headline.height() + (m_caption.detail.isEmpty() ? 0 : detail.height());
    return {width + 3.5 * padding, height + 2 * padding};
}

QRectF CaptionLayer::findPlace() const
{
    const QRectF view(-layout().origin, layout().sceneSize);
    const QRectF room = layout().pixelsOf(mapRect()) & view;
    QRectF card({}, cardSize());
    const double flush = card.width() / 2 / room.width() + 0.01;
    for (const double across : {0.5, 0.27, 0.73, flush, 1 - flush}) {
        for (const double down : {0.25, 0.75, 0.5, 0.12, 0.88}) {
            card.moveCenter({room.x() + across * room.width(), room.y() + down * room.height()});
            if (view.contains(card) && !hidesSomething(card))
                return card.toRect();
        }
    }
    return {};
}

bool CaptionLayer::hidesSomething(const QRectF& card) const
{
    const QRectF inCells(card.topLeft() / layout().cellSize, card.size() / layout().cellSize);
    const QRect cells = inCells.adjusted(-0.5, -0.5, 0.5, 0.5).toAlignedRect() & mapRect();
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            if (m_isTaken[map().cellAt({x, y})])
                return true;
        }
    }
    return boardScene().nameTags().covers(card);
}

} // namespace coil
