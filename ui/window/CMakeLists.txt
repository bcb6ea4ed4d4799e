coil_library(coil_window QT Widgets
    SOURCES CampaignWiring.cpp Desktop.cpp DesktopHost.cpp Dock.cpp EditorWiring.cpp KeyRouter.cpp
            KeysWiring.cpp MainWindow.cpp ModeSwitch.cpp PilotWiring.cpp PlayWiring.cpp
            ReplaysWiring.cpp ScoresWiring.cpp SettingsWiring.cpp StatisticsWiring.cpp
            VersusWiring.cpp ViewWiring.cpp WatchWiring.cpp
    LINKS coil_editor coil_level_browser coil_panels coil_play coil_replay_list coil_settings
          coil_versus coil_watch)
