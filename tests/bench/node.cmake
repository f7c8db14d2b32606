# A large tree of nodes in Lightwalk, in OpenSceneGraph and in Irrlicht.
find_package(OpenSceneGraph REQUIRED)
find_library(irrlicht Irrlicht REQUIRED)
add_executable(node_benchmark node_benchmark.cpp)
target_include_directories(node_benchmark SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
target_link_libraries(node_benchmark lightwalk_scene ${OPENSCENEGRAPH_LIBRARIES} ${irrlicht})
