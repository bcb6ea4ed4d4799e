coil_library(coil_game
    SOURCES Arena.cpp Board.cpp CellSet.cpp Course.cpp Game.cpp Map.cpp Replay.cpp Splits.cpp
            Step.cpp Topology.cpp)
