coil_library(coil_window QT Widgets
    SOURCES Desktop.cpp DesktopHost.cpp Dock.cpp KeyRouter.cpp LayoutDrags.cpp MainWindow.cpp
            ModeSwitch.cpp
            wiring/CampaignWiring.cpp wiring/DailyWiring.cpp wiring/EditorWiring.cpp
            wiring/HelpWiring.cpp wiring/KeysWiring.cpp wiring/LevelsWiring.cpp
            wiring/PilotWiring.cpp wiring/PlayWiring.cpp wiring/ReplaysWiring.cpp
            wiring/ScoresWiring.cpp wiring/SettingsWiring.cpp wiring/SoundWiring.cpp
            wiring/StatisticsWiring.cpp wiring/VersusWiring.cpp wiring/ViewWiring.cpp
            wiring/WatchWiring.cpp
    LINKS coil_editor coil_level_browser coil_panels coil_play coil_replay_list coil_settings
          coil_versus coil_watch)
