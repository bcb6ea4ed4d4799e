coil_library(coil_store QT Core
    SOURCES Database.cpp GameExport.cpp GameKeeper.cpp GameLibrary.cpp GameStore.cpp Journal.cpp
            Ranking.cpp Schema.cpp ScoreTable.cpp Statistics.cpp StoreFile.cpp StoredGame.cpp
    LINKS coil_formats Qt6::Sql)

coil_library(coil_level_folder QT Core
    SOURCES LevelEntry.cpp LevelFolder.cpp
    LINKS coil_formats Qt6::Concurrent)
