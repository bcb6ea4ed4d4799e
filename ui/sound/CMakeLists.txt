coil_library(coil_synth SOURCES Synth.cpp Tunes.cpp)

coil_library(coil_sound QT Widgets SOURCES SoundCues.cpp SoundThread.cpp Sounds.cpp LINKS coil_play)

# The plugin lies in the same place beside the program in the build folder as when installed.
file(RELATIVE_PATH plugin_folder ${CMAKE_INSTALL_FULL_BINDIR}
     ${CMAKE_INSTALL_FULL_LIBDIR}/coil/plugins)
target_compile_definitions(coil_sound PRIVATE COIL_SPEAKER_PLUGIN="${plugin_folder}/coil_speaker")

if(TARGET Qt6::Multimedia)
    add_subdirectory(plugin)
else()
    message(STATUS "Qt Multimedia was not found: Coil will be silent")
endif()
