#include "ui/editor/tools/Tool.h"

#include "ui/editor/document/MapPieces.h"
#include "ui/editor/tools/PortalTool.h"

namespace coil {
namespace {

/// Sets cells and their mirror images to a tile, or to floor if the stroke erases.
void stamp(Map& map, const Stroke& stroke, const Points& points, Tile tile)
{
    std::vector<Qt::Orientations> images = stroke.images();
    // The stroke itself goes last, so that a start on the axis keeps the heading it was given.
    std::reverse(images.begin(), images.end());
    for (const Qt::Orientations image : images) {
        const Tile stamped = stroke.erases ? Tile::floor() : flipped(tile, image);
        for (const Point point : points) {
            if (map.contains(point))
                map.set(flipped(point, map, image), stamped);
        }
    }
}

void drawBrush(Map& map, const Stroke& stroke)
{
    stamp(map, stroke, stroke.trail, Tile::wall());
}

void drawEraser(Map& map, const Stroke& stroke)
{
    stamp(map, stroke, stroke.trail, Tile::floor());
}

void drawFood(Map& map, const Stroke& stroke)
{
    stamp(map, stroke, stroke.trail, Tile::food());
}

void drawLine(Map& map, const Stroke& stroke)
{
    const Point to = stroke.isSnapped ? snappedToOctant(stroke.from(), stroke.to()) : stroke.to();
    stamp(map, stroke, linePoints(stroke.from(), to), Tile::wall());
}

template <Points (*Shape)(QRect, bool)>
void drawShape(Map& map, const Stroke& stroke)
{
    // A drag that overshoots the board ends at its edge.
    const Point from = nearestOn(map, stroke.from());
    const Point to = nearestOn(map, stroke.to());
    const QRect area = spanOf(from, stroke.isSnapped ? snappedToSquare(from, to) : to);
    stamp(map, stroke, Shape(area, stroke.isFilled), Tile::wall());
}

void drawFill(Map& map, const Stroke& stroke)
{
    if (!map.contains(stroke.to()))
        return;
    // Each image floods its own region, which on an uneven map has a shape of its own.
    const Map before = map;
    const Tile tile = stroke.erases ? Tile::floor() : Tile::wall();
    for (const Qt::Orientations image : stroke.images()) {
        const Point origin = flipped(stroke.to(), map, image);
        if (map[origin] == tile || before[origin] != before[stroke.to()])
            continue;
        for (const Point point : floodPoints(before, origin))
            map.set(point, tile);
    }
}

Direction headingOf(const Map& map, const Stroke& stroke)
{
    const Point drag = stroke.to() - stroke.from();
    if (drag == Point()) {
        const Tile tile = map[stroke.from()];
        return tile.isStart() ? turnedClockwise(tile.heading()) : Direction::Right;
    }
    if (std::abs(drag.x) >= std::abs(drag.y))
        return drag.x > 0 ? Direction::Right : Direction::Left;
    return drag.y > 0 ? Direction::Down : Direction::Up;
}

void drawStart(Map& map, const Stroke& stroke)
{
    if (stroke.erases)
        drawEraser(map, stroke);
    else if (map.contains(stroke.from()))
        stamp(map, stroke, {stroke.from()}, Tile::start(headingOf(map, stroke)));
}

template <PortalKind Kind>
void drawPortal(Map& map, const Stroke& stroke)
{
    if (stroke.erases)
        drawEraser(map, stroke);
    else
        placePortals(map, stroke, Kind);
}

} // namespace

std::span<const Tool> allTools()
{
    using Id = Tool::Id;
    static const std::vector<Tool> tools{
        {Id::Brush, "brush", Qt::Key_B, QT_TRANSLATE_NOOP("Coil", "Brush"),
         QT_TRANSLATE_NOOP("Coil", "Drag to draw walls · the right button erases"), drawBrush},
        {Id::Eraser, "eraser", Qt::Key_E, QT_TRANSLATE_NOOP("Coil", "Eraser"),
         QT_TRANSLATE_NOOP("Coil", "Drag to turn anything into floor"), drawEraser},
        {Id::Line, "line", Qt::Key_L, QT_TRANSLATE_NOOP("Coil", "Line"),
         QT_TRANSLATE_NOOP("Coil", "Drag from end to end · Shift keeps it straight"), drawLine},
        {Id::Rectangle, "rectangle", Qt::Key_P, QT_TRANSLATE_NOOP("Coil", "Rectangle"),
         QT_TRANSLATE_NOOP("Coil", "Drag from corner to corner · Shift makes a square"),
         drawShape<rectanglePoints>},
        {Id::Ellipse, "ellipse", Qt::Key_O, QT_TRANSLATE_NOOP("Coil", "Ellipse"),
         QT_TRANSLATE_NOOP("Coil", "Drag from corner to corner · Shift makes a circle"),
         drawShape<ellipsePoints>},
        {Id::Fill, "fill", Qt::Key_F, QT_TRANSLATE_NOOP("Coil", "Fill"),
         QT_TRANSLATE_NOOP("Coil",
                           "Click to fill a region with wall · the right button clears one"),
         drawFill},
        {Id::Select, "select", Qt::Key_R, QT_TRANSLATE_NOOP("Coil", "Select"),
         QT_TRANSLATE_NOOP("Coil", "Drag to select · drag the selection to move it, with Shift to "
                                   "copy it"),
         nullptr},
        {Id::Start, "start", Qt::Key_S, QT_TRANSLATE_NOOP("Coil", "Start"),
         QT_TRANSLATE_NOOP("Coil", "Drag the way the snake heads · click a start to turn it · the "
                                   "right button removes one"),
         drawStart},
        {Id::Food, "food", Qt::Key_A, QT_TRANSLATE_NOOP("Coil", "Food"),
         QT_TRANSLATE_NOOP("Coil", "Click to place food that is there from the start"), drawFood},
        {Id::Portal, "portal", Qt::Key_T, QT_TRANSLATE_NOOP("Coil", "Two-way portal"),
         QT_TRANSLATE_NOOP("Coil", "Drag from one end to the other · drag an end to move it"),
         drawPortal<PortalKind::TwoWay>},
        {Id::OneWayPortal, "one-way", Qt::Key_W, QT_TRANSLATE_NOOP("Coil", "One-way portal"),
         QT_TRANSLATE_NOOP("Coil", "Drag from the way in to the way out · drag an end to move it"),
         drawPortal<PortalKind::OneWay>},
    };
    return tools;
}

} // namespace coil
