#pragma once

#include "ui/editor/document/LevelDocument.h"

namespace coil {

/// A command that holds the state which the document does not, and trades the two both to do and
/// to undo.
class SwapCommand : public QUndoCommand {
public:
    void undo() final { swap(); }
    void redo() final { swap(); }

protected:
    SwapCommand(LevelDocument& document, const QString& text);

    LevelDocument& document() const { return m_document; }

private:
    virtual void swap() = 0;

    LevelDocument& m_document;
};

/// Changes the tiles of one rectangle, and the selection with them.
class MapCommand : public SwapCommand {
public:
    MapCommand(LevelDocument& document, const QString& text, Map piece, QPoint topLeft,
               QRect selection);

private:
    void swap() override;

    Map m_piece;
    QPoint m_topLeft;
    QRect m_selection;
};

/// Changes everything: a resize, a generated map, a pasted level.
class LevelCommand : public SwapCommand {
public:
    LevelCommand(LevelDocument& document, const QString& text, Level level);

private:
    void swap() override;

    Level m_level;
};

/// All of a level that the form edits.
struct LevelSettings {
    std::string name;
    std::string author;
    Rules rules;

    static LevelSettings of(const Level& level) { return {level.name, level.author, level.rules}; }

    friend bool operator==(const LevelSettings&, const LevelSettings&) = default;
};

/// Changes one setting. It absorbs the next command if that has the same text.
class SettingCommand : public SwapCommand {
public:
    /// Does nothing if the document has these settings already.
    static void push(LevelDocument& document, const QString& text, LevelSettings settings);

    int id() const override { return 1; }
    bool mergeWith(const QUndoCommand* next) override;

private:
    SettingCommand(LevelDocument& document, const QString& text, LevelSettings settings);

    void swap() override;

    LevelSettings m_settings;
};

} // namespace coil
