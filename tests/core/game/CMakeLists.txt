coil_test(tst_game QT Core
    SOURCES ArenaTest.cpp ExtrasTest.cpp InvariantTest.cpp StepTest.cpp
    LINKS coil_design coil_game)
