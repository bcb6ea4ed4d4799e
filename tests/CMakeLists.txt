find_package(Qt6 REQUIRED COMPONENTS Test)

# One program a folder; it runs each class that COIL_TEST names. Takes coil_library's arguments.
function(coil_test name)
    coil_executable(${name} ${ARGN})
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "")
    target_link_libraries(${name} PRIVATE coil_test_main_${arg_QT})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    if(name MATCHES "^tst_")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300)
    endif()
    if(NOT MSVC AND name MATCHES "^tst_")
        # Test code is large and runs once: optimising it would only slow the build.
        target_compile_options(${name} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
endfunction()

add_subdirectory(support)
add_subdirectory(core/game)
add_subdirectory(core/design)
add_subdirectory(core/formats)
add_subdirectory(app)
add_subdirectory(bench)
