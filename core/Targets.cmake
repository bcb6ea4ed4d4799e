# How every Coil target is built: warnings, Qt's strict modes and shared precompiled headers.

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

# coil_library(<name> [QT Core|Widgets] SOURCES <file>... [LINKS <target>...])
function(coil_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "QT" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    if(arg_QT)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PUBLIC Qt6::${arg_QT})
        target_precompile_headers(${name} REUSE_FROM coil_precompiled_${arg_QT})
    endif()
endfunction()
