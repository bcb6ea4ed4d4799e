add_compile_definitions(COIL_VERSION="${PROJECT_VERSION}")

add_subdirectory(cli)
