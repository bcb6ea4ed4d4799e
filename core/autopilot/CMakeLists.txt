coil_library(coil_autopilot
    SOURCES Autopilot.cpp AutopilotGame.cpp Forager.cpp Navigator.cpp
            search/LongWay.cpp search/Occupancy.cpp search/ShortestWay.cpp search/WayOut.cpp
            streets/Chart.cpp streets/Corridor.cpp streets/Cycle.cpp streets/Escapes.cpp
            streets/Layout.cpp streets/Outlook.cpp streets/Paver.cpp streets/Planner.cpp
            streets/Recovery.cpp streets/StreetPilot.cpp streets/Streets.cpp streets/Trail.cpp
            streets/Walker.cpp streets/WaySearch.cpp
            rivals/Rival.cpp rivals/Territory.cpp
    LINKS coil_game)
