coil_test(tst_editor QT Widgets
    SOURCES DrawingTest.cpp EditorDockTest.cpp EditorFilesTest.cpp LevelBrowserTest.cpp
    LINKS coil_window)
