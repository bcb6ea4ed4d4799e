coil_library(coil_level_browser QT Widgets
    SOURCES LevelBrowser.cpp LevelCardDelegate.cpp LevelListModel.cpp LevelThumbnails.cpp
    LINKS coil_board coil_level_folder)
