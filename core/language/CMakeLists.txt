coil_library(coil_language QT Core SOURCES Language.cpp)

file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(coil_language TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE compiled
                OPTIONS -silent -nounfinished)
qt_add_resources(coil_language translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 PREFIX /translations)
