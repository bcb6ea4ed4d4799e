coil_test(tst_library QT Core
    SOURCES FixtureTest.cpp GameKeeperTest.cpp GameStoreTest.cpp LevelFolderTest.cpp
    LINKS coil_level_folder coil_store)
target_compile_definitions(tst_library PRIVATE
    COIL_FIXTURES_DIR="${PROJECT_SOURCE_DIR}/tests/fixtures")
