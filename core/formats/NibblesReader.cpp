#include "core/formats/NibblesReader.h"

#include "core/formats/LevelLines.h"
#include "core/formats/Tr.h"

#include <optional>

namespace coil {
namespace {

constexpr int nibblesWidth = 92;
constexpr int nibblesHeight = 66;
constexpr Rules nibblesRules{.border = Border::Open, .stepMs = 70, .length = 5, .goal = 20};

/// A worm is given as the start that stands at its tail end.
std::optional<Tile> nibblesTile(QChar symbol)
{
    if (QStringView(u".+a").contains(symbol))
        return Tile::floor();
    if (QStringView(u"┃━┗┛┏┓┻┣┫┳╋bcdefghijkl").contains(symbol))
        return Tile::wall();
    if (const qsizetype worm = QStringView(u"▲▶▼◀mpon").indexOf(symbol); worm >= 0)
        return Tile::start(allDirections[worm % allDirections.size()]);
    if (symbol >= u'Q' && symbol <= u'Z')
        return Tile::portal(symbol.unicode() - u'Q');
    if (symbol >= u'q' && symbol <= u'z')
        return Tile::portalExit(symbol.unicode() - u'q');
    return std::nullopt;
}

std::optional<Error> readNibblesRow(const LevelLine& line, ParsedLevel& parsed)
{
    Map& map = parsed.level.map;
    if (std::ssize(parsed.cellPlaces) == map.cellCount())
        return Error{Tr::tr("a Nibbles level has %1 rows, and this is one more").arg(nibblesHeight),
                     line.place};
    int width = 0;
    for (int index = 0; index < line.text.size(); ++index) {
        // Some editors and chats ask for the triangles to be drawn as text or as emoji.
        const QChar symbol = line.text[index];
        if (isBlank(symbol) || symbol == u'\ufe0e' || symbol == u'\ufe0f')
            continue;
        const Place place{line.place.line, line.place.column + index};
        const std::optional<Tile> tile = nibblesTile(symbol);
        if (!tile)
            return Error{Tr::tr("unknown symbol %1 in a Nibbles level")
                             .arg(quotedCharacter(line.text.mid(index))),
                         place};
        if (++width <= nibblesWidth) {
            map.set(static_cast<Cell>(parsed.cellPlaces.size()), *tile);
            parsed.cellPlaces.push_back(place);
        }
    }
    if (width != nibblesWidth)
        return Error{Tr::tr("ragged row: it is %1 cells wide and a Nibbles level %2")
                         .arg(width)
                         .arg(nibblesWidth),
                     line.place};
    return std::nullopt;
}

void dropRandomWarps(ParsedLevel& parsed)
{
    Map& map = parsed.level.map;
    std::array<int, Tile::portalLetters> ends{};
    for (Cell cell = 0; cell < map.cellCount(); ++cell) {
        if (map[cell].isPortal() || map[cell].isPortalExit())
            ++ends[map[cell].letter()];
    }
    for (const Cell cell : map.cellsWhere(&Tile::isPortal)) {
        if (ends[map[cell].letter()] > 1)
            continue;
        const Point point = map.pointOf(cell);
        parsed.warnings << Tr::tr("the warp at (%1, %2) leads to a random place in Nibbles; "
                                  "in Coil it is floor")
                               .arg(point.x)
                               .arg(point.y);
        map.set(cell, Tile::floor());
    }
}

std::optional<Error> moveStartsToHeads(ParsedLevel& parsed)
{
    Map& map = parsed.level.map;
    const Map tailEnds = map;
    const std::vector<Cell> tails = map.cellsWhere(&Tile::isStart);
    for (const Cell tail : tails)
        map.set(tail, Tile::floor());
    for (const Cell tail : tails) {
        const Point step = offsetOf(tailEnds[tail].heading());
        const Point from = map.pointOf(tail);
        constexpr int ahead = nibblesRules.length - 1;
        const Point head{(from.x + ahead * step.x + nibblesWidth) % nibblesWidth,
                         (from.y + ahead * step.y + nibblesHeight) % nibblesHeight};
        if (map[head] != Tile::floor())
            return Error{
                Tr::tr("this worm has no free floor for its head, %1 cells ahead").arg(ahead),
                parsed.cellPlaces[tail]};
        map.set(head, tailEnds[tail]);
    }
    return std::nullopt;
}

} // namespace

bool isNibblesFile(const QString& path)
{
    return path.endsWith(".gnl", Qt::CaseInsensitive);
}

Result<ParsedLevel> parseNibblesLevel(const QString& text)
{
    ParsedLevel parsed{{.rules = nibblesRules, .map = Map(nibblesWidth, nibblesHeight)}};
    Place last;
    for (const LevelLine& line : splitLevelLines(text)) {
        if (const std::optional<Error> refusal = readNibblesRow(line, parsed))
            return *refusal;
        last = line.place;
    }
    if (const auto rows = parsed.cellPlaces.size() / nibblesWidth; rows < nibblesHeight)
        return Error{Tr::tr("a Nibbles level has %1 rows, and this one only %2")
                         .arg(nibblesHeight)
                         .arg(rows),
                     last};
    dropRandomWarps(parsed);
    if (const std::optional<Error> refusal = moveStartsToHeads(parsed))
        return *refusal;
    return parsed;
}

} // namespace coil
