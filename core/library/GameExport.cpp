#include "core/library/GameExport.h"

#include "core/formats/Csv.h"
#include "core/formats/GameText.h"
#include "core/library/Database.h"

#include <QByteArrayList>
#include <QJsonDocument>
#include <QJsonObject>

namespace coil {
namespace {

const QVariantList& exportedColumns()
{
    static const QVariantList columns{"player", "level",   "fingerprint", "score", "length",
                                      "steps",  "time_ms", "outcome",     "date"};
    return columns;
}

QVariantList exportedCells(const StoredGame& game)
{
    const GameResult& result = game.result;
    return {game.player,
            game.level,
            game.fingerprint,
            qint64(result.score),
            result.length,
            qint64(result.steps),
            qint64(result.time),
            outcomeKeyword(result),
            game.date.toString(Qt::ISODate)};
}

QByteArray jsonLine(const QVariantList& cells)
{
    QJsonObject object;
    for (qsizetype column = 0; column < cells.size(); ++column)
        object.insert(exportedColumns()[column].toString(), cells[column].toJsonValue());
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray exportGames(Database& database, ExportFormat format,
                       const std::function<bool(int)>& mayGoOn)
{
    const auto lineOf = format == ExportFormat::Csv ? csvLine : jsonLine;
    QByteArrayList lines;
    if (format == ExportFormat::Csv)
        lines << csvLine(exportedColumns());
    const GameId lastId = database.value("SELECT max(id) FROM games").toLongLong();
    forEachOwnGame(database, [&](const StoredGame& game) {
        lines << lineOf(exportedCells(game));
        if (mayGoOn && !mayGoOn(int(100 * game.id / std::max<GameId>(lastId, 1))))
            database.fail({});
    });
    if (format == ExportFormat::JsonArray)
        return "[\n" + lines.join(",\n") + "\n]\n";
    return lines.isEmpty() ? QByteArray() : lines.join('\n') + '\n';
}

} // namespace coil
