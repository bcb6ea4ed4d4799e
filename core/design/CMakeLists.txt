coil_library(coil_design
    SOURCES Chambers.cpp Generator.cpp Warnings.cpp
    LINKS coil_game)
