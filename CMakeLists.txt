cmake_minimum_required(VERSION 3.22)
project(Lightwalk VERSION 0.1.0 LANGUAGES CXX)

# Inside another project only the engine is built, and nothing is installed.
include(CMakeDependentOption)
option(LIGHTWALK_WERROR "Treat compiler warnings as errors" OFF)
option(LIGHTWALK_GRAPHICS "Build what needs OpenGL, a window or sound" ON)
cmake_dependent_option(LIGHTWALK_GAME "Build the game" ON
  "PROJECT_IS_TOP_LEVEL;LIGHTWALK_GRAPHICS" OFF)
cmake_dependent_option(LIGHTWALK_TESTS "Build the tests and examples" ON LIGHTWALK_GAME OFF)
option(LIGHTWALK_BENCHMARKS "Build the benchmarks, which need the peers" OFF)

if(PROJECT_IS_TOP_LEVEL)
  include(GNUInstallDirs)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
  endif()
else()
  # A project that names no build type would get an engine too slow to play.
  add_compile_options($<$<CONFIG:>:-O2>)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_UNITY_BUILD)
  add_compile_options(-Wno-shadow)  # A local would shadow what is private to the file before.
endif()
if(LIGHTWALK_WERROR)
  add_compile_options(-Werror)
endif()

# The sources of one folder, relative to the calling CMakeLists.txt.
function(lightwalk_sources result folder)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# Makes the library lightwalk_FOLDER of a folder; further arguments say what it links.
function(lightwalk_module folder)
  lightwalk_sources(sources ${folder})
  add_library(lightwalk_${folder} STATIC ${sources})
  target_link_libraries(lightwalk_${folder} ${ARGN})
endfunction()

include(cmake/dependencies.cmake)
add_subdirectory(engine)
if(LIGHTWALK_GAME)
  find_package(CLI11 REQUIRED)
  add_subdirectory(game)
endif()
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
if(LIGHTWALK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
