# What "cmake --install" puts in place, besides the sound plugin.

install(TARGETS coil coil-cli)
# An installed program still finds a Qt that is not the system's.
set_target_properties(coil coil-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/coil)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${doc_folder}/manual)

if(NOT UNIX OR APPLE)
    return()
endif()

string(TIMESTAMP build_date %Y-%m-%d UTC)
foreach(file coil.6 coil-cli.6 coil.metainfo.xml)
    configure_file(${file}.in ${file} @ONLY)
endforeach()

set(built ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(icons ${share}/icons/hicolor/scalable)
install(FILES coil.desktop DESTINATION ${share}/applications)
install(FILES ../icons/coil.svg DESTINATION ${icons}/apps)
install(FILES text-x-coil-level.svg application-x-coil-replay.svg DESTINATION ${icons}/mimetypes)
install(FILES coil.xml DESTINATION ${share}/mime/packages)
install(FILES ${built}/coil.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${built}/coil.6 ${built}/coil-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

add_subdirectory(debian)
