coil_library(coil_panels QT Widgets
    SOURCES CountdownRing.cpp LibraryPanel.cpp ScopeBoxes.cpp WallTimerPanel.cpp
            scores/PlayerName.cpp scores/RankingModel.cpp scores/RecordChase.cpp
            scores/ScoresPanel.cpp scores/SplitStrip.cpp
            statistics/Chart.cpp statistics/HeatMap.cpp
            statistics/ScoreCharts.cpp statistics/StatisticsPanel.cpp statistics/TallyViews.cpp
    LINKS coil_campaign coil_dialogs coil_play)

add_subdirectory(levels)
add_subdirectory(replays)
