coil_executable(coil-cli QT Core
    SOURCES CheckCommand.cpp Console.cpp ConvertCommand.cpp GameReport.cpp PlayCommand.cpp
            ScoresCommand.cpp VerifyCommand.cpp main.cpp
    LINKS coil_design coil_formats coil_store)
