coil_test(tst_formats QT Core SOURCES LevelFileTest.cpp LevelTextTest.cpp LINKS coil_formats)
