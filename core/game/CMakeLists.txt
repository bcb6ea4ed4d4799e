coil_library(coil_game
    SOURCES Arena.cpp Board.cpp CellSet.cpp Course.cpp Game.cpp Map.cpp Replay.cpp Splits.cpp
            Step.cpp Topology.cpp
            extras/Extras.cpp extras/Peaceful.cpp extras/Placer.cpp extras/Poison.cpp
            extras/RisingWalls.cpp extras/Surroundings.cpp extras/Treats.cpp)
