coil_library(coil_formats QT Core
    SOURCES Arenas.cpp BuiltInLevels.cpp Csv.cpp GameText.cpp LevelFile.cpp LevelLines.cpp
            LevelReader.cpp LevelWriter.cpp NibblesReader.cpp ProblemText.cpp ReplayFile.cpp
            ReplayRecord.cpp Result.cpp RuleTable.cpp RuleValue.cpp SafeFile.cpp TextFile.cpp
            TurnCoding.cpp
    LINKS coil_game)

file(GLOB_RECURSE levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.coil)
qt_add_resources(coil_formats levels BASE ${PROJECT_SOURCE_DIR}/resources FILES ${levels} PREFIX /)
