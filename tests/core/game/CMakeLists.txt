coil_test(tst_game QT Core SOURCES ArenaTest.cpp InvariantTest.cpp StepTest.cpp LINKS coil_game)
