coil_library(coil_versus QT Widgets
    SOURCES Match.cpp MatchDirector.cpp MatchPlan.cpp MatchText.cpp Roster.cpp Scoreboard.cpp
            SnakeSample.cpp VersusDialog.cpp
    LINKS coil_autopilot coil_design coil_play)
