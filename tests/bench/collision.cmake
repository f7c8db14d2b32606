# The collision scenes in Lightwalk, in Bullet and, if it is installed, in Jolt.
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
add_executable(collision_benchmark collision_benchmark.cpp collision_scene.cpp bullet_engine.cpp)
target_link_libraries(collision_benchmark lightwalk_physics PkgConfig::bullet)

find_package(Jolt QUIET)
if(Jolt_FOUND)
  # Its headers must match the library, and a Distribution build has neither of these.
  get_target_property(jolt_builds Jolt::Jolt IMPORTED_CONFIGURATIONS)
  if(jolt_builds STREQUAL DISTRIBUTION)
    get_target_property(jolt_options Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
    list(FILTER jolt_options EXCLUDE REGEX "JPH_DEBUG_RENDERER|JPH_PROFILE_ENABLED")
    set_property(TARGET Jolt::Jolt PROPERTY INTERFACE_COMPILE_DEFINITIONS "${jolt_options}")
  endif()
  # Jolt asks for AVX2, which must not reach the code that Lightwalk's side shares with it.
  add_library(jolt_engine STATIC jolt_engine.cpp)
  target_link_libraries(jolt_engine PRIVATE lightwalk_geometry Jolt::Jolt)
  target_link_libraries(collision_benchmark jolt_engine)
  target_compile_definitions(collision_benchmark PRIVATE LIGHTWALK_HAS_JOLT)
endif()
