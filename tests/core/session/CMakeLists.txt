coil_test(tst_session QT Core SOURCES GameModelTest.cpp TimelineTest.cpp LINKS coil_session)
