coil_test(tst_formats QT Core
    SOURCES LevelFileTest.cpp LevelTextTest.cpp NibblesTest.cpp ReplayFileTest.cpp SafeFileTest.cpp
    LINKS coil_formats)
