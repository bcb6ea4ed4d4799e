coil_test(tst_session QT Core SOURCES GameModelTest.cpp LINKS coil_session)
