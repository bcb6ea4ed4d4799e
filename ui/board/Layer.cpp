#include "ui/board/Layer.h"

#include "ui/board/BoardScene.h"
#include "ui/style/Appearance.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

#include <cmath>

namespace coil {

Layer::Layer(BoardScene& scene, Depth depth)
    : m_scene(scene)
{
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
    setZValue(static_cast<int>(depth));
    scene.addItem(this);
}

QRectF Layer::boundingRect() const
{
    // A little more than the scene, which at a fractional scale ends inside a pixel.
    return QRectF({}, layout().sceneSize).adjusted(-2, -2, 2, 2);
}

void Layer::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    // At a fractional scale a widget's corner may lie between two device pixels.
    const QPointF corner = painter->deviceTransform().map(QPointF());
    const auto onPixel = [](double value) { return std::floor(value + 0.51); };
    painter->translate(QPointF(onPixel(corner.x()), onPixel(corner.y())) - corner
                       + layout().origin);

    const QRect exposed = option->exposedRect.toAlignedRect();
    painter->setClipRect(exposed.translated(-layout().origin), Qt::IntersectClip);
    const QRectF cells(layout().cellsAt(exposed.topLeft()),
                       QSizeF(exposed.size()) / layout().cellSize);
    paintCells(*painter, cells.toAlignedRect());
}

const BoardLayout& Layer::layout() const
{
    return m_scene.layout();
}

const Map& Layer::map() const
{
    return m_scene.map();
}

void Layer::updateCells(const QRectF& cells)
{
    // Not the item's own update(), which would merge the head's area with the tail's.
    m_scene.update(layout().pixelsOf(cells).translated(layout().origin));
}

void Layer::useCellUnits(QPainter& painter) const
{
    painter.scale(layout().cellSize, layout().cellSize);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
}

QFont Layer::pixelFont(double logicalPixels, QFont::Weight weight) const
{
    QFont font = scaledFont(1, weight);
    font.setPixelSize(std::max(1, qRound(logicalPixels * layout().pixelRatio)));
    return font;
}

} // namespace coil
