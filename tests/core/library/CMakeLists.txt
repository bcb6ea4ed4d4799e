coil_test(tst_library QT Core
    SOURCES LevelFolderTest.cpp GameKeeperTest.cpp GameStoreTest.cpp
    LINKS coil_level_folder coil_store)
