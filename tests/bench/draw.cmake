# The draw scenes in our renderer, in OpenSceneGraph and in Irrlicht.
find_package(OpenSceneGraph REQUIRED COMPONENTS osgViewer osgUtil osgGA)
find_library(irrlicht Irrlicht REQUIRED)
add_executable(draw_benchmark draw_benchmark.cpp draw_scene.cpp peer_shading.cpp osg_renderer.cpp
  irrlicht_renderer.cpp)
target_include_directories(draw_benchmark SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_compile_definitions(draw_benchmark PRIVATE LIGHTWALK_SOURCE="${PROJECT_SOURCE_DIR}")
target_link_libraries(draw_benchmark lightwalk_render lightwalk_platform lightwalk_rules
  CLI11::CLI11 GLEW::GLEW OpenGL::OpenGL OpenGL::EGL OpenGL::GLX ${OPENSCENEGRAPH_LIBRARIES}
  ${irrlicht})
