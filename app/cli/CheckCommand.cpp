#include "app/cli/Command.h"
#include "core/design/Warnings.h"
#include "core/formats/LevelFile.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/ProblemText.h"
#include "core/formats/Tr.h"

#include <QJsonArray>

namespace coil::cli {
namespace {

ExitStatus runCheck(const QCommandLineParser& parser)
{
    const Result<ParsedLevel> parsed = loadLevel(parser.positionalArguments().first());
    const Result<CoursePtr> course = playableCourse(parsed);
    if (!course)
        return refuseInput(course.error());

    const Level& level = (*course)->level;
    const Topology& topology = (*course)->topology;
    const QString name = QString::fromStdString(level.name);
    const auto walls = qint64(level.map.cellsWhere(&Tile::isWall).size());
    const auto starts = qint64(topology.starts().size());
    const qint64 portals = std::count_if(topology.portals().begin(), topology.portals().end(),
                                         [](const Portal& portal) { return portal.isUsed(); });
    QStringList warnings = parsed->warnings;
    for (const Problem& warning : findWarnings(**course))
        warnings << locate(warning, *parsed).toString();

    if (parser.isSet("json")) {
        printJson({{"name", name},
                   {"width", level.map.width()},
                   {"height", level.map.height()},
                   {"fingerprint", fingerprintOf(level)},
                   {"walls", walls},
                   {"arena", topology.arenaSize()},
                   {"starts", starts},
                   {"portals", portals},
                   {"warnings", QJsonArray::fromStringList(warnings)}});
        return ExitStatus::Done;
    }
    printLine(Tr::tr("%1 is playable.").arg(name));
    printLine(Tr::tr("Size %1×%2, walls %3, arena %4, starts %5, portal pairs %6")
                  .arg(level.map.width())
                  .arg(level.map.height())
                  .arg(walls)
                  .arg(topology.arenaSize())
                  .arg(starts)
                  .arg(portals));
    printLine(Tr::tr("Fingerprint %1").arg(fingerprintOf(level)));
    for (const QString& warning : warnings)
        printLine(Tr::tr("Warning: %1").arg(warning));
    return ExitStatus::Done;
}

} // namespace

Command checkCommand()
{
    return {"check",
            Tr::tr("Say whether a level can be played, and count its parts."),
            {{"LEVEL", Tr::tr("A level file, or a built-in level's name.")}},
            {jsonOption()},
            runCheck};
}

} // namespace coil::cli
