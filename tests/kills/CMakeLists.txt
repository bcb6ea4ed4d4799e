coil_executable(kill_victim QT Core SOURCES Victim.cpp LINKS coil_store coil_test_support)
set_target_properties(kill_victim PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(kill_victim coil-cli)

# A few kills with every test run; the script makes 200 by itself.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME kills COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/kills.sh ${PROJECT_BINARY_DIR} 10)
endif()
