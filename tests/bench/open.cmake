# Large files, from the start of the program to its first picture.
add_executable(open_benchmark open_benchmark.cpp)
add_dependencies(open_benchmark lightwalk)
target_compile_definitions(open_benchmark PRIVATE LIGHTWALK_SOURCE="${PROJECT_SOURCE_DIR}"
  LIGHTWALK_PROGRAM="$<TARGET_FILE:lightwalk>")
target_link_libraries(open_benchmark lightwalk_scene tinyobjloader::tinyobjloader PNG::PNG)
