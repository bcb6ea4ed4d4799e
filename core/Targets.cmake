# How every Coil target is built: warnings, Qt's strict modes and shared precompiled headers.

set(COIL_ENGINE_FLAGS "" CACHE STRING
    "More compiler flags for the standard C++ libraries, such as -O2 in a debug build")

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH
                        QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)
if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # No fused multiply-add: a seed must give the same autopilot game on every processor.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers -ffp-contract=off)
endif()

# Parsing Qt's headers is most of a file's build time, so it is done once for each of two sets.
function(coil_precompile module)
    set(source ${PROJECT_BINARY_DIR}/Precompiled${module}.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(coil_precompiled_${module} OBJECT ${source})
    target_link_libraries(coil_precompiled_${module} PRIVATE Qt6::${module})
    target_precompile_headers(coil_precompiled_${module} PRIVATE <Qt${module}>)
endfunction()
coil_precompile(Core)
coil_precompile(Widgets)

function(coil_set_up target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "SOURCES;LINKS")
    target_sources(${target} PRIVATE ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    if(arg_QT)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        target_link_libraries(${target} PUBLIC Qt6::${arg_QT})
        target_precompile_headers(${target} REUSE_FROM coil_precompiled_${arg_QT})
    else()
        separate_arguments(flags NATIVE_COMMAND "${COIL_ENGINE_FLAGS}")
        target_compile_options(${target} PRIVATE ${flags})
    endif()
endfunction()

# coil_library(<name> [QT Core|Widgets] SOURCES <file>... [LINKS <target>...])
function(coil_library name)
    add_library(${name} STATIC)
    coil_set_up(${name} ${ARGN})
endfunction()

# Takes the same arguments.
function(coil_executable name)
    add_executable(${name})
    coil_set_up(${name} ${ARGN})
endfunction()
