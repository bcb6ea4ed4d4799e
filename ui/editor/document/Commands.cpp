#include "ui/editor/document/Commands.h"

#include "ui/editor/document/MapPieces.h"

namespace coil {

SwapCommand::SwapCommand(LevelDocument& document, const QString& text)
    : QUndoCommand(text)
    , m_document(document)
{
}

MapCommand::MapCommand(LevelDocument& document, const QString& text, Map piece, QPoint topLeft,
                       QRect selection)
    : SwapCommand(document, text)
    , m_piece(std::move(piece))
    , m_topLeft(topLeft)
    , m_selection(selection)
{
}

void MapCommand::swap()
{
    Map& map = document().m_level.map;
    Map replaced = pieceOf(map, boundsOf(m_piece).translated(m_topLeft));
    putPiece(map, m_piece, m_topLeft);
    m_piece = std::move(replaced);
    document().select(std::exchange(m_selection, document().selection()));
    document().announceChange();
}

LevelCommand::LevelCommand(LevelDocument& document, const QString& text, Level level)
    : SwapCommand(document, text)
    , m_level(std::move(level))
{
}

void LevelCommand::swap()
{
    std::swap(m_level, document().m_level);
    document().select({});
    document().announceChange();
}

SettingCommand::SettingCommand(LevelDocument& document, const QString& text, LevelSettings settings)
    : SwapCommand(document, text)
    , m_settings(std::move(settings))
{
}

void SettingCommand::push(LevelDocument& document, const QString& text, LevelSettings settings)
{
    if (settings != LevelSettings::of(document.level()))
        document.undoStack().push(new SettingCommand(document, text, std::move(settings)));
}

bool SettingCommand::mergeWith(const QUndoCommand* next)
{
    if (next->text() != text())
        return false;
    setObsolete(m_settings == LevelSettings::of(document().level()));
    return true;
}

void SettingCommand::swap()
{
    Level& level = document().m_level;
    std::swap(m_settings.name, level.name);
    std::swap(m_settings.author, level.author);
    std::swap(m_settings.rules, level.rules);
    document().announceChange();
}

} // namespace coil
