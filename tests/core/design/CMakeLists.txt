coil_test(tst_design QT Core
    SOURCES FairnessTest.cpp GeneratorTest.cpp SeatingTest.cpp WarningsTest.cpp
    LINKS coil_autopilot coil_design)
