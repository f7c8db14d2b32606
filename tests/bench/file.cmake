# Loading and saving in Lightwalk and with yaml-cpp's own nodes.
add_executable(file_benchmark file_benchmark.cpp)
target_link_libraries(file_benchmark lightwalk_serial yaml-cpp)
target_compile_definitions(file_benchmark PRIVATE LIGHTWALK_SOURCE="${PROJECT_SOURCE_DIR}"
  LIGHTWALK_PROGRAM="$<TARGET_FILE:lightwalk>")
add_dependencies(file_benchmark lightwalk)
