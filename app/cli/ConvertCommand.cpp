#include "app/cli/Command.h"
#include "core/formats/LevelFile.h"
#include "core/formats/Tr.h"

namespace coil::cli {
namespace {

ExitStatus runConvert(const QCommandLineParser& parser)
{
    const QString target = parser.positionalArguments().last();
    if (!target.endsWith(levelFileSuffix, Qt::CaseInsensitive))
        return refuseUsage(Tr::tr("the name of the file to write must end in .coil"));
    const Result<ParsedLevel> parsed = loadLevel(parser.positionalArguments().first());
    if (!parsed)
        return refuseInput(parsed.error());
    if (const std::optional<Error> failure = saveLevel(parsed->level, target))
        return refuseInput(*failure);
    printLine(Tr::tr("Wrote %1").arg(target));
    for (const QString& warning : parsed->warnings)
        printLine(Tr::tr("Warning: %1").arg(warning));
    return ExitStatus::Done;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            Tr::tr("Write any readable level as canonical Coil text."),
            {{"IN", Tr::tr("A .coil or GNOME Nibbles .gnl file, or a built-in level's name.")},
             {"OUT.coil", Tr::tr("The file to write or replace.")}},
            {},
            runConvert};
}

} // namespace coil::cli
