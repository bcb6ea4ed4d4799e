coil_library(coil_panels QT Widgets
    SOURCES CountdownRing.cpp WallTimerPanel.cpp
    LINKS coil_play)

add_subdirectory(levels)
