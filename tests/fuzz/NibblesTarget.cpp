#include "core/formats/NibblesReader.h"
#include "tests/fuzz/Properties.h"
#include "tests/fuzz/Target.h"

namespace coil::fuzz {
namespace {

/// The map in the corner of a walled Nibbles board, in symbols that stand for `coilSymbols`.
QByteArray asNibbles(const Map& map, QStringView nibblesSymbols)
{
    const QString coilSymbols = ".*#^>v<ABCDEFGHIJabcdefghij";
    constexpr Point size{92, 66};
    QString text;
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const Tile tile = map.contains({x, y}) ? map[Point{x, y}] : Tile::wall();
            text += nibblesSymbols[coilSymbols.indexOf(tile.symbol())];
        }
        text += '\n';
    }
    return text.toUtf8();
}

QByteArrayList nibblesSeeds(const CoursePtr& course)
{
    return {asNibbles(course->level.map, u".+╋▲▶▼◀QRSTUVWXYZqrstuvwxyz"),
            asNibbles(course->level.map, u"aabmponQRSTUVWXYZqrstuvwxyz")};
}

} // namespace

Target nibblesTarget()
{
    return {nibblesSeeds,
            [](const QByteArray& bytes) { checkLevelReader(parseNibblesLevel, bytes); }};
}

} // namespace coil::fuzz
