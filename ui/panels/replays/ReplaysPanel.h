#pragma once

#include "ui/panels/replays/ReplayListModel.h"
#include "ui/panels/replays/ReplayThumbnails.h"

#include <QWidget>

class QLineEdit;
class QMenu;
class QToolButton;

namespace coil {

class ReplayFiles;
class ReplayList;
class UndoBar;

/// The Replays dock: every game, to search, watch, star, rename, delete, export and import.
class ReplaysPanel : public QWidget {
    Q_OBJECT

public:
    ReplaysPanel(GameLibrary& library, ReplayFiles& files, QWidget* parent = nullptr);

signals:
    void watchRequested(coil::GameId id);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void fillMenu();
    void search();
    void showNewest();
    void dragSelection();
    void drag(const QStringList& paths);
    QList<GameId> selectedIds() const;

    ReplayFiles& m_files;
    ReplayListModel* m_model;
    ReplayThumbnails* m_thumbnails;
    QLineEdit* m_search;
    QToolButton* m_starredOnly;
    QMenu* m_menu;
    ReplayList* m_list;
    UndoBar* m_undoBar;
};

} // namespace coil
