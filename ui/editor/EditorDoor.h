#pragma once

#include "core/game/Course.h"

#include <QObject>

class QAction;

namespace coil {

class EditMode;
class PlayMode;
class Stage;
struct Caption;

/// The ways between playing and editing: into the editor, out on a test run and back, and out for
/// good.
class EditorDoor : public QObject {
    Q_OBJECT

public:
    /// `lastOpened` names the file or built-in level that was last opened for play.
    EditorDoor(Stage& stage, EditMode& edit, PlayMode& play, QString (*lastOpened)(),
               QObject* parent);

    QAction& editAction() { return *m_editAction; }
    QAction& newAction() { return *m_newAction; }
    QAction& returnAction() { return *m_returnAction; }

signals:
    /// The editor has closed on a level that is saved and playable.
    void playRequested(const QString& path);

private:
    void editPlayedLevel();
    void openPlayedLevel();
    void tryOut(const CoursePtr& course);
    void narrate(Caption& caption) const;
    void closeEditor();
    bool isOnTrial() const;
    void refreshActions();

    Stage& m_stage;
    EditMode& m_edit;
    PlayMode& m_play;
    QString (*m_lastOpened)();
    QAction* m_editAction;
    QAction* m_newAction;
    QAction* m_returnAction;
    bool m_isEditorOpen = false; ///< Also while it is left for a test run or a replay.
};

} // namespace coil
