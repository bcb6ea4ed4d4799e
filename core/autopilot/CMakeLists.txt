coil_library(coil_autopilot
    SOURCES Autopilot.cpp AutopilotGame.cpp Forager.cpp
            search/LongWay.cpp search/Occupancy.cpp search/ShortestWay.cpp search/WayOut.cpp
    LINKS coil_game)
