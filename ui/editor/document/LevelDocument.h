#pragma once

#include "core/game/Level.h"

#include <QRect>
#include <QUndoStack>

namespace coil {

struct RuleSpec;

/// The level being edited. Every change to it is a command on its undo stack.
class LevelDocument : public QObject {
    Q_OBJECT

public:
    explicit LevelDocument(QObject* parent = nullptr);
    ~LevelDocument() override;

    /// What a new level starts as: playable, with a numeric goal.
    static Level blankLevel();

    const Level& level() const { return m_level; }
    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Starts afresh, with no history.
    void reset(Level level);

    /// The level's map, or what it will be if the stroke in progress is finished.
    const Map& shownMap() const { return m_shownMap; }
    void preview(const Map& map);

    /// It may reach beyond the map. Empty if there is none.
    QRect selection() const { return m_selection; }
    void select(QRect area);

    // Each is one undo step, or none if it changes nothing.
    void editMap(const Map& map, const QString& description, QRect selection = {});
    void replaceLevel(Level level, const QString& description);

    // A run of changes to one of these is one undo step.
    void setName(const QString& name);
    void setAuthor(const QString& author);
    void setRule(const RuleSpec& spec, int value);

signals:
    /// The level is another than it was, in whatever way. A preview does not count.
    void changed();
    /// The level or its preview.
    void shownChanged();
    /// The map has another size, or is that of another level.
    void mapReplaced();
    void selectionChanged();
    void modifiedChanged();

private:
    friend class LevelCommand;
    friend class MapCommand;
    friend class SettingCommand;

    void announceChange();

    Level m_level;
    Map m_shownMap;
    QRect m_selection;
    QUndoStack m_undoStack;
};

} // namespace coil
