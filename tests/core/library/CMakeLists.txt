coil_test(tst_library QT Core
    SOURCES GameKeeperTest.cpp GameStoreTest.cpp
    LINKS coil_store)
