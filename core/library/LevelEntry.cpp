#include "core/library/LevelEntry.h"

#include "core/formats/GameText.h"
#include "core/formats/LevelFile.h"
#include "core/formats/LevelWriter.h"

namespace coil {

LevelEntry readLevelEntry(LevelEntry entry)
{
    const Result<ParsedLevel> parsed = loadLevel(entry.path);
    if (!parsed) {
        entry.state = LevelEntry::State::Broken;
        entry.error = parsed.error();
        return entry;
    }
    const Level& level = parsed->level;
    entry.name = levelTitle(level);
    entry.author = QString::fromStdString(level.author);
    entry.fingerprint = fingerprintOf(level);
    entry.size = {level.map.width(), level.map.height()};
    entry.rules = level.rules;
    entry.starts = static_cast<int>(level.map.cellsWhere(&Tile::isStart).size());
    const Result<CoursePtr> course = playableCourse(parsed);
    entry.state = course ? LevelEntry::State::Playable : LevelEntry::State::Draft;
    if (!course)
        entry.error = course.error();
    return entry;
}

} // namespace coil
