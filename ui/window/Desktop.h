#pragma once

#include "core/language/Language.h"
#include "ui/editor/EditMode.h"
#include "ui/play/GameSaver.h"
#include "ui/play/PlayMode.h"
#include "ui/play/watch/WatchMode.h"
#include "ui/settings/KeyMap.h"
#include "ui/sound/Sounds.h"
#include "ui/window/MainWindow.h"

namespace coil {

/// The whole application: the window and the parts that outlive a game, wired together. Each
/// feature's own menus and connections are in a function of Wiring.h.
class Desktop : public QObject {
    Q_OBJECT

public:
    explicit Desktop(const Clock& clock);
    ~Desktop() override;

    MainWindow& window() { return m_window; }
    KeyMap& keys() { return m_keys; }
    Sounds& sounds() { return m_sounds; }
    PlayMode& play() { return m_play; }
    GameLibrary& library() { return m_library; }
    GameSaver& saver() { return m_saver; }
    WatchMode& watch() { return m_watch; }
    EditMode& edit() { return m_edit; }

    /// The file or built-in level that was last opened for play.
    static QString lastLevel();

    /// Shows the window with a file or a built-in level, or with none the game that was left
    /// unfinished or else the level played last.
    void start(const QString& pathOrName = {});

public slots:
    /// If it cannot be opened, says why and leaves the stage as it is. Returns whether a level
    /// took the stage: a replay does so later, once it has been played through.
    bool open(const QString& pathOrName);

signals:
    /// Nothing means the system's. `DesktopHost` sees to it.
    void languageRequested(const std::optional<coil::Language>& language);

private:
    KeyMap m_keys;
    Sounds m_sounds;
    MainWindow m_window;
    GameLibrary m_library;
    PlayMode m_play;
    GameSaver m_saver;
    WatchMode m_watch;
    EditMode m_edit{m_window.stage()};
};

} // namespace coil
