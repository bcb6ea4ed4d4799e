# CPack runs this on the staged files, to arrange them as Debian's policy asks.

set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
file(RENAME ${usr}/bin ${usr}/games)

file(COPY ${CPACK_COIL_CHANGELOG} DESTINATION ${usr}/share/doc/coil NO_SOURCE_PERMISSIONS)
file(GLOB man_pages ${usr}/share/man/man6/*.6)
execute_process(COMMAND gzip -9n ${man_pages} ${usr}/share/doc/coil/changelog
                COMMAND_ERROR_IS_FATAL ANY)
