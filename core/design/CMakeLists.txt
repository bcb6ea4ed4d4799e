coil_library(coil_design
    SOURCES Chambers.cpp Distances.cpp Generator.cpp Seating.cpp Warnings.cpp
    LINKS coil_game)
