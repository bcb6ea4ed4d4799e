#include "ui/editor/tools/Pen.h"

#include "core/formats/Tr.h"
#include "ui/editor/document/LevelDocument.h"
#include "ui/editor/document/MapPieces.h"
#include "ui/editor/document/PortalEnds.h"

namespace coil {

Pen::Pen(LevelDocument& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
    , m_selection(document)
{
    connect(&document, &LevelDocument::changed, this, &Pen::cancel);
    connect(&document, &LevelDocument::selectionChanged, this, &Pen::cancel);
    connect(&document, &LevelDocument::mapReplaced, this, [this] {
        m_lastRelease.reset();
        m_position = toPoint(boundsOf(m_document.level().map).center());
    });
}

void Pen::setTool(Tool::Id tool)
{
    if (std::exchange(m_tool, tool) == tool)
        return;
    cancel();
    if (tool != Tool::Id::Select)
        m_document.select({});
    emit toolChanged();
    emit changed();
}

void Pen::setMirror(Qt::Orientations mirror)
{
    m_stroke.mirror = mirror;
    showStroke();
}

void Pen::setFilled(bool isFilled)
{
    m_stroke.isFilled = isFilled;
    showStroke();
}

void Pen::setShifted(bool isShifted)
{
    if (std::exchange(m_stroke.isSnapped, isShifted) != isShifted)
        showStroke();
}

void Pen::hide()
{
    m_isShown = false;
    emit changed();
}

void Pen::moveTo(Point position)
{
    if (m_isShown && m_position == position)
        return;
    m_isShown = true;
    m_position = position;
    if (isDown()) {
        const Points way = linePoints(m_stroke.to(), position);
        m_stroke.trail.insert(m_stroke.trail.end(), way.begin() + 1, way.end());
    }
    showStroke();
}

void Pen::press(bool erases)
{
    m_stroke.erases = erases;
    m_stroke.trail = trailOfPress();
    m_movesSelection = !erases && m_document.selection().contains(toQPoint(m_position));
    showStroke();
}

void Pen::release()
{
    if (!isDown())
        return;
    m_lastRelease = m_position;
    const bool isPortalTool = m_tool == Tool::Id::Portal || m_tool == Tool::Id::OneWayPortal;
    const Map map = m_document.shownMap();
    if (isPortalTool && map == m_document.level().map && !firstUnusedLetter(portalEndsOf(map)))
        emit refused(tr("All ten portal letters are in use."));

    if (tool().draw)
        m_document.editMap(map,
                           Tr::tr((m_stroke.erases ? toolOf(Tool::Id::Eraser) : tool()).label));
    else if (m_movesSelection)
        m_selection.move(drag(), m_stroke.isSnapped);
    else
        m_document.select(outline());
    cancel();
}

void Pen::cancel()
{
    if (isDown()) {
        m_stroke.trail.clear();
        m_document.preview(m_document.level().map);
    }
    emit changed();
}

void Pen::backOut()
{
    if (isDown())
        cancel();
    else
        m_document.select({});
}

QRect Pen::outline() const
{
    if (!isDown() || tool().draw)
        return m_document.selection();
    if (m_movesSelection)
        return m_document.selection().translated(drag());
    // A plain click drops a selection, or else picks one cell.
    if (m_stroke.erases || (m_stroke.trail.size() == 1 && !m_document.selection().isEmpty()))
        return {};
    return spanOf(m_stroke.from(), m_stroke.to()) & boundsOf(m_document.level().map);
}

QRect Pen::extent() const
{
    return isDown() && tool().draw ? spanOf(m_stroke.from(), m_stroke.to()) : outline();
}

Map Pen::hoverPreview() const
{
    const Map& map = m_document.shownMap();
    if (isDown() || !tool().draw || !map.contains(m_position))
        return map;
    return tool().applied(map, {trailOfPress(), m_stroke.mirror});
}

Points Pen::trailOfPress() const
{
    const bool isFreehand = m_tool == Tool::Id::Brush || m_tool == Tool::Id::Eraser;
    const bool joins = isFreehand && m_stroke.isSnapped && m_lastRelease;
    return linePoints(joins ? *m_lastRelease : m_position, m_position);
}

QPoint Pen::drag() const
{
    return toQPoint(m_stroke.to() - m_stroke.from());
}

void Pen::showStroke()
{
    if (isDown() && (tool().draw || m_movesSelection)) {
        m_document.preview(tool().draw ? tool().applied(m_document.level().map, m_stroke)
                                       : m_selection.moved(drag(), m_stroke.isSnapped));
    }
    emit changed();
}

} // namespace coil
