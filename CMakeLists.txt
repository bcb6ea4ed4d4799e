cmake_minimum_required(VERSION 3.25)
project(Coil VERSION 0.1.0 DESCRIPTION "Snake for the desktop" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core LinguistTools Sql Svg Widgets
             OPTIONAL_COMPONENTS Multimedia)

include(GNUInstallDirs)
include(core/Targets.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources/desktop)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
