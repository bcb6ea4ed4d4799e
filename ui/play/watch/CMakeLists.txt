coil_library(coil_watch QT Widgets
    SOURCES Race.cpp ScrubBar.cpp TakeOver.cpp TransportBar.cpp WatchActions.cpp WatchMode.cpp
            export/Camera.cpp export/ExportActions.cpp
    LINKS coil_dialogs coil_play)

find_path(CGIF_INCLUDE_DIR cgif.h)
find_library(CGIF_LIBRARY cgif)
if(CGIF_INCLUDE_DIR AND CGIF_LIBRARY)
    target_sources(coil_watch PRIVATE export/GifDialog.cpp export/GifEncoder.cpp
                                      export/GifExport.cpp export/Palette.cpp)
    target_include_directories(coil_watch SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
    target_link_libraries(coil_watch PRIVATE ${CGIF_LIBRARY})
    target_compile_definitions(coil_watch PUBLIC COIL_HAS_GIF)
else()
    message(STATUS "cgif was not found, so replays cannot be exported as GIFs")
endif()
