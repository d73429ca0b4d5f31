# What is installed besides the programs, and the .deb that `./kz package deb` makes of it.

install(FILES README.md LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}" PATTERN take-* EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME killzone-studio)
set(CPACK_PACKAGE_CONTACT "KillZone Studio maintainers")
set(CPACK_PACKAGE_DESCRIPTION "KillZone is a real-time multiplayer game for the Atari 8-bit and FujiNet.
This package has the desktop Studio, the killzone command and the Atari client.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as plugins, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-dejavu-core")
include(CPack)
