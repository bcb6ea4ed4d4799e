# The effects are synthesised during the build, and kept inside the plugin.
coil_executable(coil_write_sounds SOURCES WriteSounds.cpp LINKS coil_synth)
set_target_properties(coil_write_sounds PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(waves eat bonus portal warning crash win record)
list(TRANSFORM waves REPLACE .+ ${CMAKE_CURRENT_BINARY_DIR}/\\0.wav)
add_custom_command(OUTPUT ${waves} COMMAND coil_write_sounds DEPENDS coil_write_sounds)

add_library(coil_speaker MODULE MultimediaSpeaker.cpp)
target_link_libraries(coil_speaker PRIVATE Qt6::Multimedia)
set_target_properties(coil_speaker PROPERTIES AUTOMOC ON PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:coil>/${plugin_folder})
qt_add_resources(coil_speaker sounds BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${waves} PREFIX /sounds)

install(TARGETS coil_speaker DESTINATION ${CMAKE_INSTALL_LIBDIR}/coil/plugins)
