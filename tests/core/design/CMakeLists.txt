coil_test(tst_design QT Core SOURCES GeneratorTest.cpp WarningsTest.cpp LINKS coil_design)
