coil_test(tst_formats QT Core SOURCES LevelFileTest.cpp LevelTextTest.cpp ReplayFileTest.cpp NibblesTest.cpp SafeFileTest.cpp
    LINKS coil_formats)
