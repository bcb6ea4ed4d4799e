coil_test(tst_autopilot QT Core
    SOURCES AutopilotTest.cpp ForagerTest.cpp RivalTest.cpp StreetPilotTest.cpp
    LINKS coil_autopilot coil_design)
