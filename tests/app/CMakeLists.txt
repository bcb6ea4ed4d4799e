coil_test(tst_app QT Core SOURCES AutopilotCliTest.cpp CliTest.cpp)
add_dependencies(tst_app coil-cli)
target_compile_definitions(tst_app PRIVATE COIL_BIN_DIR="$<TARGET_FILE_DIR:coil-cli>")
