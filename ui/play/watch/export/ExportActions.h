#pragma once

#include "core/formats/Result.h"
#include "core/game/Replay.h"

#include <QObject>

class QAction;

namespace coil {

class PlayMode;
class Stage;
class WatchMode;

/// Saves what is on the stage, with no need of the database: the game as a replay file and, while
/// watching, a frame or a stretch as a picture.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(Stage& stage, PlayMode& play, WatchMode& watch, QObject* parent = nullptr);

    QAction& gameAction() const { return *m_gameAction; }
    /// Shown only while watching.
    const QList<QAction*>& watchActions() const { return m_watchActions; }

    /// Asks for a file's name.
    void exportReplay(const Replay& replay);

private:
    void exportFrame();
    void report(const QString& path, const std::optional<Error>& error);

    Stage& m_stage;
    WatchMode& m_watch;
    QAction* m_gameAction;
    QList<QAction*> m_watchActions;
};

} // namespace coil
