# What `cmake --install` copies, and the two Debian packages that `cpack` makes of it.
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/lightwalk)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/lightwalk)
if(LIGHTWALK_GAME)
  install(TARGETS lightwalk)
  install(FILES lightwalk.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES lightwalk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
  install(FILES ${PROJECT_BINARY_DIR}/lightwalk.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  # `./run build` builds only the game, and installing must find every library.
  get_target_property(libraries lightwalk_engine INTERFACE_LINK_LIBRARIES)
  add_dependencies(lightwalk ${libraries})
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME dev)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/lightwalk)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/Lightwalk)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/lightwalk/ ${PROJECT_SOURCE_DIR}/engine
  DESTINATION ${headers} FILES_MATCHING PATTERN *.hpp)
# The lighting equation is both GLSL and C++.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/shaders DESTINATION ${headers}/data
  FILES_MATCHING PATTERN *.glsl)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${manual})

cmake_path(APPEND data $<INSTALL_PREFIX> ${CMAKE_INSTALL_DATADIR} lightwalk)
target_compile_definitions(lightwalk_simulation
  INTERFACE $<INSTALL_INTERFACE:LIGHTWALK_DATA="${data}">)
target_include_directories(lightwalk_simulation
  INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}> $<INSTALL_INTERFACE:${headers}>)

# The libraries up to `simulation` are exported apart, so that they can be found without OpenGL.
get_directory_property(libraries DIRECTORY ${PROJECT_SOURCE_DIR}/engine BUILDSYSTEM_TARGETS)
set(bundle simulation)
foreach(library IN LISTS libraries)
  string(REPLACE lightwalk_ "" name ${library})
  set_target_properties(${library} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS ${library} EXPORT ${bundle} DESTINATION ${CMAKE_INSTALL_LIBDIR}/lightwalk)
  if(name STREQUAL bundle)
    install(EXPORT ${bundle} NAMESPACE Lightwalk:: DESTINATION ${config})
    set(bundle engine)
  endif()
endforeach()
write_basic_package_version_file(LightwalkConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_SOURCE_DIR}/cmake/LightwalkConfig.cmake
  ${PROJECT_SOURCE_DIR}/cmake/dependencies.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/LightwalkConfigVersion.cmake DESTINATION ${config})

if(LIGHTWALK_GAME)
  include(debian.cmake)
endif()
