#include "app/cli/Command.h"
#include "core/formats/GameText.h"
#include "core/formats/Tr.h"
#include "core/library/GameExport.h"
#include "core/library/Ranking.h"
#include "core/library/StoreFile.h"

namespace coil::cli {
namespace {

QByteArray scoreTablesText(Database& database)
{
    constexpr int rowsATable = 10;
    QStringList lines;
    for (const ScoreTable& table : playedTables(database)) {
        const QList<RankedGame> games = ranking(database, {table.key}, 0, rowsATable);
        if (!games.isEmpty())
            lines << "" << table.label();
        for (const RankedGame& game : games)
            lines << QString("%1 %2 %3  %4  %5")
                         .arg(game.rank, 3)
                         .arg(game.result.score, 8)
                         .arg(gameTimeText(game.result.time), 10)
                         .arg(game.date.toLocalTime().date().toString(Qt::ISODate), game.player);
    }
    return (lines.isEmpty() ? Tr::tr("No scores yet.") : lines.mid(1).join('\n')).toUtf8() + '\n';
}

ExitStatus runScores(const QCommandLineParser& parser)
{
    if (parser.isSet("csv") && parser.isSet("json"))
        return refuseUsage(Tr::tr("give --csv or --json, not both"));
    QByteArray text;
    const StoreFile store;
    const std::optional<StoreFailure> failure = store.read([&](Database& database) {
        text = parser.isSet("csv")    ? exportGames(database, ExportFormat::Csv)
               : parser.isSet("json") ? exportGames(database, ExportFormat::JsonLines)
                                      : scoreTablesText(database);
    });
    if (failure)
        return refuseInput({Tr::tr("cannot be read: %1").arg(failure->cause), {}, store.path()});
    if (!text.isEmpty())
        printLine(text.chopped(1));
    return ExitStatus::Done;
}

} // namespace

Command scoresCommand()
{
    return {"scores",
            Tr::tr("Show the high scores or, as CSV or JSON, every finished game."),
            {},
            {{"csv", Tr::tr("Print CSV with a header line.")}, jsonOption()},
            runScores};
}

} // namespace coil::cli
