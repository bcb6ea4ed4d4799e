coil_library(coil_window QT Widgets
    SOURCES Desktop.cpp Dock.cpp EditorWiring.cpp
            DesktopHost.cpp KeysWiring.cpp SettingsWiring.cpp
            CampaignWiring.cpp
            KeyRouter.cpp MainWindow.cpp ModeSwitch.cpp PlayWiring.cpp
            ReplaysWiring.cpp PilotWiring.cpp ScoresWiring.cpp
            VersusWiring.cpp ViewWiring.cpp WatchWiring.cpp
    LINKS coil_settings coil_editor coil_level_browser coil_panels coil_play
          coil_replay_list coil_versus coil_watch)
