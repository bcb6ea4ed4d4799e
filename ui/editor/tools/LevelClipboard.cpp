#include "ui/editor/tools/LevelClipboard.h"

#include "core/formats/LevelReader.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/TextFile.h"
#include "core/formats/Tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace coil {
namespace {

constexpr const char* tilesMimeType = "application/x-coil-tiles";

} // namespace

void copyLevel(const Level& level)
{
    QGuiApplication::clipboard()->setText(QString::fromUtf8(levelText(level)));
}

Result<Level> levelOnClipboard()
{
    const QByteArray bytes = QGuiApplication::clipboard()->text().toUtf8();
    if (bytes.size() > maxLevelFileMiB << 20)
        return Error{Tr::tr("the text is over the limit of %1 MiB").arg(maxLevelFileMiB)};
    // Decoded as a file is, so that nothing is let in that could be saved but not opened again.
    const Result<QString> text = decodeText(bytes);
    if (!text)
        return text.error();
    const Result<ParsedLevel> parsed = parseLevel(*text);
    if (!parsed)
        return parsed.error();
    return parsed->level;
}

void copyTiles(const Map& tiles)
{
    const QByteArray rows = levelText({.map = tiles});
    auto data = std::make_unique<QMimeData>();
    data->setText(QString::fromLatin1(rows));
    data->setData(tilesMimeType, rows);
    QGuiApplication::clipboard()->setMimeData(data.release());
}

std::optional<Map> tilesOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QByteArrayList rows =
        (data ? data->data(tilesMimeType) : QByteArray()).trimmed().split('\n');
    const qsizetype width = rows.first().size();
    if (width == 0 || std::max(width, rows.size()) > Map::maxSide)
        return std::nullopt;
    Map tiles(static_cast<int>(width), static_cast<int>(rows.size()));
    Cell cell = 0;
    for (const QByteArray& row : rows) {
        if (row.size() != width)
            return std::nullopt;
        for (const char symbol : row)
            tiles.set(cell++, Tile::fromSymbol(symbol).value_or(Tile::floor()));
    }
    return tiles;
}

} // namespace coil
