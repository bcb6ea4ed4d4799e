#pragma once

#include "core/library/StoredGame.h"

#include <QWidget>

class QLabel;

namespace coil {

class GameLibrary;

/// Deletes games, and offers to bring them back, the latest first, for as long as it lives.
class UndoBar : public QWidget {
    Q_OBJECT

public:
    explicit UndoBar(GameLibrary& library, QWidget* parent = nullptr);
    /// Makes the deletions final.
    ~UndoBar() override;

    void deleteGames(const QList<GameId>& ids);
    bool canUndo() const { return !m_deletions.isEmpty(); }
    void undo();

private:
    void showLatest();

    GameLibrary& m_library;
    QLabel* m_label;
    QList<QList<GameId>> m_deletions;
};

} // namespace coil
