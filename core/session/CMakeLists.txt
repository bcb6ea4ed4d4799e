coil_library(coil_session QT Core
    SOURCES BackgroundPilot.cpp BackgroundPool.cpp GameModel.cpp Recorder.cpp ReplayPlayer.cpp
            Timeline.cpp
    LINKS coil_autopilot coil_game Qt6::Concurrent)
