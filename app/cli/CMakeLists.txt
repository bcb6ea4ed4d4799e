coil_executable(coil-cli QT Core
    SOURCES AutopilotRun.cpp CheckCommand.cpp Console.cpp ConvertCommand.cpp GameReport.cpp
            GamesSummary.cpp PlayCommand.cpp ProgressBar.cpp ScoresCommand.cpp VerifyCommand.cpp
            main.cpp
    LINKS coil_autopilot coil_design coil_formats coil_language coil_store)
