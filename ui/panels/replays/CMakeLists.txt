coil_library(coil_replay_list QT Widgets
    SOURCES ReplayDelegate.cpp ReplayFiles.cpp ReplayList.cpp ReplayListModel.cpp ReplayText.cpp
            ReplayThumbnails.cpp ReplaysPanel.cpp UndoBar.cpp
    LINKS coil_dialogs coil_play)
