# Makes Lightwalk::NAME, which links every library that is declared above it.
function(lightwalk_bundle name)
  get_directory_property(libraries BUILDSYSTEM_TARGETS)
  add_library(lightwalk_${name} INTERFACE)
  add_library(Lightwalk::${name} ALIAS lightwalk_${name})
  target_link_libraries(lightwalk_${name} INTERFACE ${libraries})
endfunction()

# One library for each folder.
lightwalk_module(core PUBLIC glm::glm fmt::fmt PRIVATE PkgConfig::sleef TBB::tbb)
lightwalk_module(geometry PUBLIC lightwalk_core)
lightwalk_module(scene PUBLIC lightwalk_geometry)
lightwalk_module(input PUBLIC lightwalk_core)
lightwalk_module(physics PUBLIC lightwalk_scene)
lightwalk_module(assets PUBLIC lightwalk_scene
  PRIVATE tinyobjloader::tinyobjloader PkgConfig::stb Lightwalk::tessellator
  meshoptimizer::meshoptimizer PNG::PNG TIFF::TIFF)
lightwalk_module(serial PUBLIC lightwalk_assets lightwalk_input
  PRIVATE yaml-cpp nlohmann_json::nlohmann_json PkgConfig::xxhash)
lightwalk_module(editor PUBLIC lightwalk_physics lightwalk_serial)
lightwalk_bundle(simulation)

target_include_directories(lightwalk_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(lightwalk_core PUBLIC cxx_std_20)
target_compile_definitions(lightwalk_serial PUBLIC LIGHTWALK_VERSION="${PROJECT_VERSION}")
target_include_directories(lightwalk_simulation
  INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_definitions(lightwalk_simulation
  INTERFACE $<BUILD_INTERFACE:LIGHTWALK_DATA="${PROJECT_SOURCE_DIR}/data">)

# Saves must replay alike on every processor, and a fused multiply-add rounds differently. The
# linker picks one copy of each inline function, so these apply to all code that uses the engine.
target_compile_options(lightwalk_core PUBLIC -fno-fast-math -ffp-contract=off -fno-math-errno)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # Under -march=native, g++ fuses in vectorised loops all the same.
  target_compile_options(lightwalk_core PUBLIC -mno-fma -mno-fma4 -mno-avx512f)
endif()

if(NOT LIGHTWALK_GRAPHICS)
  return()
endif()

lightwalk_module(sound PUBLIC lightwalk_scene PRIVATE sfml-audio)
lightwalk_module(render PUBLIC lightwalk_scene
  PRIVATE GLEW::GLEW OpenGL::OpenGL meshoptimizer::meshoptimizer)
lightwalk_module(platform PUBLIC lightwalk_input PkgConfig::imgui
  PRIVATE GLEW::GLEW OpenGL::OpenGL OpenGL::EGL OpenGL::GLX X11::X11 sfml-window)
lightwalk_module(lab PUBLIC lightwalk_physics lightwalk_render lightwalk_serial)
lightwalk_module(inspector PUBLIC lightwalk_editor lightwalk_lab lightwalk_platform)
lightwalk_module(runner PUBLIC lightwalk_inspector)
lightwalk_bundle(engine)

# X11's headers define common words as macros, so these files cannot be compiled as one.
set_target_properties(lightwalk_platform PROPERTIES UNITY_BUILD OFF)

find_file(LIGHTWALK_FONT DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF truetype
  DOC "The TrueType font of the window's text")
find_file(LIGHTWALK_HEADING_FONT NAMES DejaVuSerif.ttf DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu-serif-fonts dejavu-sans-fonts dejavu TTF truetype
  DOC "The TrueType font of the menus' headings")
target_compile_definitions(lightwalk_platform PRIVATE
  LIGHTWALK_FONT="${LIGHTWALK_FONT}" LIGHTWALK_HEADING_FONT="${LIGHTWALK_HEADING_FONT}")
