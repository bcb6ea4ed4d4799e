coil_library(coil_window QT Widgets
    SOURCES Desktop.cpp Dock.cpp KeyRouter.cpp MainWindow.cpp ModeSwitch.cpp PlayWiring.cpp
            ViewWiring.cpp
    LINKS coil_panels coil_play)
