#include "core/formats/LevelFile.h"

#include "core/formats/BuiltInLevels.h"
#include "core/formats/LevelWriter.h"
#include "core/formats/NibblesReader.h"
#include "core/formats/ProblemText.h"
#include "core/formats/SafeFile.h"
#include "core/formats/TextFile.h"
#include "core/formats/Tr.h"

#include <QFileInfo>

namespace coil {
namespace {

Result<ParsedLevel> readLevelFile(const QString& path)
{
    const Result<QString> text = decodeText(readBytes(path, maxLevelFileMiB));
    if (!text)
        return text.error();
    return isNibblesFile(path) ? parseNibblesLevel(*text) : parseLevel(*text);
}

} // namespace

bool isLevelFile(const QString& path)
{
    return path.endsWith(levelFileSuffix, Qt::CaseInsensitive) || isNibblesFile(path);
}

Result<ParsedLevel> loadLevel(const QString& pathOrName)
{
    const QFileInfo file(pathOrName);
    const QString builtIn = file.isFile() ? QString() : builtInLevelPath(pathOrName);
    if (builtIn.isEmpty() && !file.exists())
        return Error{Tr::tr("there is no such file or built-in level"), {}, pathOrName};

    Result<ParsedLevel> parsed = readLevelFile(builtIn.isEmpty() ? pathOrName : builtIn);
    if (!parsed)
        return parsed.error().inFile(pathOrName);
    parsed->file = pathOrName;
    if (parsed->level.name.empty())
        parsed->level.name = file.completeBaseName().left(maxLevelNameLength).toStdString();
    return parsed;
}

Result<CoursePtr> playableCourse(const Result<ParsedLevel>& parsed)
{
    if (!parsed)
        return parsed.error();
    CoursePtr course = makeCourse(parsed->level);
    if (const std::vector<Problem> faults = findFaults(*course); !faults.empty())
        return locate(faults.front(), *parsed);
    return course;
}

Result<CoursePtr> loadCourse(const QString& pathOrName)
{
    return playableCourse(loadLevel(pathOrName));
}

std::optional<Error> saveLevel(const Level& level, const QString& path)
{
    const QByteArray text = levelText(level);
    if (text.size() > qsizetype{maxLevelFileMiB} << 20)
        return Error{Tr::tr("the file would be over the limit of %1 MiB; shorten its comments")
                         .arg(maxLevelFileMiB),
                     {},
                     path};
    return writeSafely(path, text);
}

} // namespace coil
