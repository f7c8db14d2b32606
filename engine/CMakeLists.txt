# One library for each folder. Those before render need no OpenGL.
lightwalk_module(core PUBLIC glm::glm fmt::fmt PRIVATE PkgConfig::sleef TBB::tbb)
lightwalk_module(geometry PUBLIC lightwalk_core)
lightwalk_module(scene PUBLIC lightwalk_geometry)
lightwalk_module(input PUBLIC lightwalk_core)
lightwalk_module(physics PUBLIC lightwalk_scene)
lightwalk_module(sound PUBLIC lightwalk_scene PRIVATE sfml-audio)
lightwalk_module(assets PUBLIC lightwalk_scene
  PRIVATE tinyobjloader::tinyobjloader PkgConfig::stb OpenGL::GLU meshoptimizer::meshoptimizer
  TIFF::TIFF)
lightwalk_module(serial PUBLIC lightwalk_assets lightwalk_input
  PRIVATE yaml-cpp nlohmann_json::nlohmann_json PkgConfig::xxhash)
target_compile_definitions(lightwalk_serial PUBLIC LIGHTWALK_VERSION="${PROJECT_VERSION}")
lightwalk_module(render PUBLIC lightwalk_scene
  PRIVATE GLEW::GLEW OpenGL::OpenGL meshoptimizer::meshoptimizer)
lightwalk_module(platform PUBLIC lightwalk_input PkgConfig::imgui
  PRIVATE GLEW::GLEW OpenGL::OpenGL OpenGL::EGL OpenGL::GLX X11::X11 sfml-window)
lightwalk_module(lab PUBLIC lightwalk_physics lightwalk_render lightwalk_serial)
lightwalk_module(inspector PUBLIC lightwalk_lab lightwalk_platform)

find_file(LIGHTWALK_FONT DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF truetype
  DOC "The TrueType font of the window's text")
find_file(LIGHTWALK_HEADING_FONT NAMES DejaVuSerif.ttf DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu-serif-fonts dejavu-sans-fonts dejavu TTF truetype
  DOC "The TrueType font of the menus' headings")
set_property(SOURCE platform/overlay.cpp PROPERTY COMPILE_DEFINITIONS
  LIGHTWALK_FONT="${LIGHTWALK_FONT}" LIGHTWALK_HEADING_FONT="${LIGHTWALK_HEADING_FONT}")
