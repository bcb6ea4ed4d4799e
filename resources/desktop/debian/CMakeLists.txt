# The .deb that "./dev package" makes.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME coil)
set(CPACK_PACKAGE_CONTACT "Coil maintainers" CACHE STRING "The package's maintainer: NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "snake game with a level editor, replays and an autopilot")
set(CPACK_PACKAGE_DESCRIPTION [[
Coil is Snake for the desktop, with portals, walls that open and close, a
campaign, a daily challenge, and matches against people or the computer.
Every game is kept as a replay. Levels are plain text, and can be drawn in
the editor; GNOME Nibbles levels open too.

The package also has coil-cli, which checks levels, plays games and verifies
replays without a display.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Linked libraries are found by dpkg-shlibdeps. What Qt loads at run time is named here.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libqt6sql6-sqlite)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")

string(TIMESTAMP changelog_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
set(CPACK_COIL_CHANGELOG ${CMAKE_CURRENT_BINARY_DIR}/changelog)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/FollowPolicy.cmake)

include(CPack)
