#include "ui/editor/tools/Selection.h"

#include "ui/editor/document/LevelDocument.h"
#include "ui/editor/document/MapPieces.h"
#include "ui/editor/document/PortalEnds.h"

namespace coil {

Map Selection::Floating::merged() const
{
    Map map = beneath;
    layPiece(map, piece, topLeft);
    return map;
}

Selection::Selection(LevelDocument& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    const auto land = [this] { m_floating.reset(); };
    connect(&document, &LevelDocument::changed, this, land);
    connect(&document, &LevelDocument::selectionChanged, this, land);
}

Map Selection::moved(QPoint offset, bool leavesCopy) const
{
    return shifted(offset, leavesCopy).merged();
}

void Selection::move(QPoint offset, bool leavesCopy)
{
    settle(shifted(offset, leavesCopy), leavesCopy ? tr("Duplicate") : tr("Move"));
}

void Selection::flip(Qt::Orientation axis)
{
    if (m_document.selection().isEmpty()) {
        replaceWholeMap(flipped(m_document.level().map, axis), tr("Flip"));
        return;
    }
    Floating floating = lifted();
    floating.piece = flipped(floating.piece, axis);
    settle(std::move(floating), tr("Flip"));
}

void Selection::rotate(int quartersClockwise)
{
    const bool isWholeMap = m_document.selection().isEmpty();
    Floating floating = isWholeMap ? Floating{.piece = m_document.level().map} : lifted();
    for (int quarter = 0; quarter < quartersClockwise; ++quarter) {
        // About its middle. Rounding toward zero makes two turns cancel out.
        const int shift = (floating.piece.width() - floating.piece.height()) / 2;
        floating.topLeft += QPoint(shift, -shift);
        floating.piece = rotatedClockwise(floating.piece);
    }
    if (isWholeMap)
        replaceWholeMap(std::move(floating.piece), tr("Rotate"));
    else
        settle(std::move(floating), tr("Rotate"));
}

void Selection::erase(const QString& description)
{
    m_document.editMap(lifted().beneath, description);
}

void Selection::paste(const Map& piece, QPoint centre)
{
    const Map& map = m_document.level().map;
    const auto fitted = [](int middle, int extent, int room) {
        return std::max(0, std::min(middle - extent / 2, room - extent));
    };
    const QPoint topLeft(fitted(centre.x(), piece.width(), map.width()),
                         fitted(centre.y(), piece.height(), map.height()));
    settle({map, withOwnLetters(piece, map), topLeft}, tr("Paste"));
}

Selection::Floating Selection::lifted() const
{
    if (m_floating)
        return *m_floating;
    const QRect area = m_document.selection();
    Floating floating{m_document.level().map, pieceOf(m_document.level().map, area),
                      area.topLeft()};
    putPiece(floating.beneath, Map(area.width(), area.height()), area.topLeft());
    return floating;
}

Selection::Floating Selection::shifted(QPoint offset, bool leavesCopy) const
{
    Floating floating = lifted();
    if (leavesCopy && !offset.isNull()) {
        floating.beneath = floating.merged();
        floating.piece = withOwnLetters(floating.piece, floating.beneath);
    }
    floating.topLeft += offset;
    return floating;
}

void Selection::settle(Floating floating, const QString& description)
{
    m_document.editMap(floating.merged(), description,
                       boundsOf(floating.piece).translated(floating.topLeft));
    m_floating = std::move(floating);
}

void Selection::replaceWholeMap(Map map, const QString& description)
{
    Level level = m_document.level();
    level.map = std::move(map);
    m_document.replaceLevel(std::move(level), description);
}

} // namespace coil
