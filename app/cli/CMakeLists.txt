coil_executable(coil-cli QT Core
    SOURCES CheckCommand.cpp Console.cpp GameReport.cpp PlayCommand.cpp main.cpp
    LINKS coil_formats)
