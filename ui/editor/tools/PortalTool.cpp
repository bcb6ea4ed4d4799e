#include "ui/editor/tools/PortalTool.h"

#include "ui/editor/document/MapPieces.h"
#include "ui/editor/document/PortalEnds.h"

namespace coil {
namespace {

bool isPortalEnd(Tile tile)
{
    return tile.isPortal() || tile.isPortalExit();
}

Tile farEnd(int letter, PortalKind kind)
{
    return kind == PortalKind::OneWay ? Tile::portalExit(letter) : Tile::portal(letter);
}

/// The tiles that would complete the map's lone portals.
std::vector<Tile> missingEnds(const Map& map, PortalKind kind)
{
    const PortalEnds portals = portalEndsOf(map);
    std::vector<Tile> ends;
    for (int letter = 0; letter < Tile::portalLetters; ++letter) {
        if (endCount(portals[letter]) == 1)
            ends.push_back(portals[letter].exits.empty() ? farEnd(letter, kind)
                                                         : Tile::portal(letter));
    }
    return ends;
}

/// With both ends in one cell, only the way in is placed.
void placeNewPortal(Map& map, Point from, Point to, PortalKind kind)
{
    const std::optional<int> letter = firstUnusedLetter(portalEndsOf(map));
    if (!letter || isPortalEnd(map[from]) || isPortalEnd(map[to]))
        return;
    map.set(to, farEnd(*letter, kind));
    map.set(from, Tile::portal(*letter));
}

void moveEnd(Map& map, Point from, Point to)
{
    if (!isPortalEnd(map[from]) || isPortalEnd(map[to]))
        return;
    map.set(to, map[from]);
    map.set(from, Tile::floor());
}

} // namespace

void placePortals(Map& map, const Stroke& stroke, PortalKind kind)
{
    if (!map.contains(stroke.from()) || !map.contains(stroke.to()))
        return;
    const Map before = map;
    const bool moves = isPortalEnd(map[stroke.from()]);
    const bool isClick = stroke.from() == stroke.to();
    const std::vector<Tile> missing = isClick ? missingEnds(map, kind) : std::vector<Tile>();
    const bool pairsWithImage = isClick && kind == PortalKind::TwoWay;

    auto nextMissing = missing.begin();
    for (const Qt::Orientations image : stroke.images()) {
        const Point from = flipped(stroke.from(), map, image);
        const Point to = flipped(stroke.to(), map, image);
        if (moves) {
            if (map[from] == before[from])
                moveEnd(map, from, to);
        } else if (missing.empty()) {
            placeNewPortal(map, from, pairsWithImage ? flipped(to, map, stroke.mirror) : to, kind);
        } else if (nextMissing != missing.end() && !isPortalEnd(map[to])) {
            map.set(to, *nextMissing++);
        }
    }
}

} // namespace coil
