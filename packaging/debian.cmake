# The packages lightwalk, for playing, and lightwalk-dev, for building on the engine.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Lightwalk project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game of light, lighting lab and small C++ engine")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME lightwalk)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_DESCRIPTION
  "Relight a valley's five beacons, or study how each pixel gets its colour.\nIt needs no GPU.")
# dpkg-shlibdeps finds the libraries, and OpenGL's bring Mesa along. Nothing links to a font.
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS fonts-dejavu-core)

set(CPACK_DEBIAN_DEV_PACKAGE_NAME lightwalk-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "The engine's static libraries, headers and examples.")
# `run` keeps the one list of what the engine builds with.
file(READ ${PROJECT_SOURCE_DIR}/run script)
string(REGEX MATCH "engine_packages=\\(([^)]+)" found "${script}")
string(REGEX MATCHALL "[^ \n]+" engine_packages "${CMAKE_MATCH_1}")
list(JOIN engine_packages ", " engine_packages)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "lightwalk (= ${PROJECT_VERSION}), ${engine_packages}")

include(CPack)
