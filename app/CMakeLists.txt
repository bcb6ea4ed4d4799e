add_compile_definitions(COIL_VERSION="${PROJECT_VERSION}")

coil_executable(coil QT Widgets SOURCES main.cpp LINKS coil_window)
set_target_properties(coil PROPERTIES WIN32_EXECUTABLE ON)
if(TARGET coil_speaker)
    add_dependencies(coil coil_speaker)
endif()

add_subdirectory(cli)
