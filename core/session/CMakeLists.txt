coil_library(coil_session QT Core
    SOURCES GameModel.cpp Recorder.cpp ReplayPlayer.cpp Timeline.cpp
    LINKS coil_autopilot coil_game)
