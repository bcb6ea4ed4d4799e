coil_test(tst_window QT Widgets SOURCES KeyboardTest.cpp WindowTest.cpp LINKS coil_window)
