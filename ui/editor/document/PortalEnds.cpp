#include "ui/editor/document/PortalEnds.h"

namespace coil {

PortalEnds portalEndsOf(const Map& map)
{
    PortalEnds portals;
    for (Cell cell = 0; cell < map.cellCount(); ++cell) {
        if (map[cell].isPortal())
            portals[map[cell].letter()].entries.push_back(cell);
        else if (map[cell].isPortalExit())
            portals[map[cell].letter()].exits.push_back(cell);
    }
    return portals;
}

std::optional<int> firstUnusedLetter(const PortalEnds& portals)
{
    for (int letter = 0; letter < Tile::portalLetters; ++letter) {
        if (!portals[letter].isUsed())
            return letter;
    }
    return std::nullopt;
}

Map withOwnLetters(Map piece, const Map& map)
{
    const PortalEnds onMap = portalEndsOf(map);
    const PortalEnds inPiece = portalEndsOf(piece);
    PortalEnds taken = onMap;
    for (int letter = 0; letter < Tile::portalLetters; ++letter) {
        if (inPiece[letter].isUsed())
            taken[letter] = inPiece[letter];
    }
    for (int letter = 0; letter < Tile::portalLetters; ++letter) {
        const std::optional<int> unused = firstUnusedLetter(taken);
        const bool clashes = inPiece[letter].isUsed() && onMap[letter].isUsed()
                             && endCount(inPiece[letter]) + endCount(onMap[letter]) > 2;
        if (!unused || !clashes)
            continue;
        taken[*unused] = inPiece[letter];
        for (const Cell cell : inPiece[letter].entries)
            piece.set(cell, Tile::portal(*unused));
        for (const Cell cell : inPiece[letter].exits)
            piece.set(cell, Tile::portalExit(*unused));
    }
    return piece;
}

} // namespace coil
