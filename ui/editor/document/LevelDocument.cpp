#include "ui/editor/document/LevelDocument.h"

#include "core/formats/RuleTable.h"
#include "core/formats/Tr.h"
#include "ui/editor/document/Commands.h"
#include "ui/editor/document/MapPieces.h"

namespace coil {

LevelDocument::LevelDocument(QObject* parent)
    : QObject(parent)
    , m_level(blankLevel())
    , m_shownMap(m_level.map)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &LevelDocument::modifiedChanged);
}

LevelDocument::~LevelDocument()
{
    // A stack clears itself as it goes, and would tell listeners that are half gone.
    m_undoStack.disconnect();
}

Level LevelDocument::blankLevel()
{
    Level level{.rules = {.goal = 20}, .map = Map(30, 20)};
    level.map.set(Point{4, 10}, Tile::start(Direction::Right));
    return level;
}

void LevelDocument::reset(Level level)
{
    m_level = std::move(level);
    m_shownMap = {};
    m_undoStack.clear();
    // Clearing an empty stack does nothing, and that of restored work is empty but not clean.
    m_undoStack.setClean();
    select({});
    announceChange();
}

void LevelDocument::preview(const Map& map)
{
    const bool isReplaced = boundsOf(map) != boundsOf(m_shownMap);
    m_shownMap = map;
    emit shownChanged();
    if (isReplaced)
        emit mapReplaced();
}

void LevelDocument::select(QRect area)
{
    if (std::exchange(m_selection, area) != area)
        emit selectionChanged();
}

void LevelDocument::editMap(const Map& map, const QString& description, QRect selection)
{
    if (const QRect area = differenceOf(map, m_level.map); !area.isEmpty()) {
        m_undoStack.push(
            new MapCommand(*this, description, pieceOf(map, area), area.topLeft(), selection));
    } else {
        preview(map);
        select(selection);
    }
}

void LevelDocument::replaceLevel(Level level, const QString& description)
{
    if (level != m_level)
        m_undoStack.push(new LevelCommand(*this, description, std::move(level)));
}

// A level file keeps no white space around a value.
void LevelDocument::setName(const QString& name)
{
    LevelSettings settings = LevelSettings::of(m_level);
    settings.name = name.trimmed().toStdString();
    SettingCommand::push(*this, tr("Rename"), std::move(settings));
}

void LevelDocument::setAuthor(const QString& author)
{
    LevelSettings settings = LevelSettings::of(m_level);
    settings.author = author.trimmed().toStdString();
    SettingCommand::push(*this, tr("Change author"), std::move(settings));
}

void LevelDocument::setRule(const RuleSpec& spec, int value)
{
    LevelSettings settings = LevelSettings::of(m_level);
    spec.set(settings.rules, value);
    SettingCommand::push(*this, tr("Change %1").arg(Tr::tr(spec.label)), std::move(settings));
}

void LevelDocument::announceChange()
{
    preview(m_level.map);
    emit changed();
}

} // namespace coil
