coil_library(coil_test_support QT Core
    SOURCES Levels.cpp TestRunner.cpp
    LINKS coil_formats Qt6::Test)

coil_library(coil_test_main_Core QT Core SOURCES CoreMain.cpp LINKS coil_test_support)
coil_library(coil_test_main_Widgets QT Widgets SOURCES WidgetsMain.cpp LINKS coil_test_support)
