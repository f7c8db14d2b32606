find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Every test program that starts no other program.
add_custom_target(unit_tests)

# Makes the program FOLDER_tests of a folder; further arguments say what it links.
function(lightwalk_tests folder)
  lightwalk_sources(sources ${folder})
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests ${ARGN} GTest::gtest_main rapidcheck)
  target_compile_definitions(${folder}_tests PRIVATE LIGHTWALK_SOURCE="${PROJECT_SOURCE_DIR}")
  # Tests take longer to optimise than to run.
  target_compile_options(${folder}_tests PRIVATE -O1)
  if(NOT folder STREQUAL end_to_end)
    add_dependencies(unit_tests ${folder}_tests)
  endif()
  gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
    ${${folder}_choice}
    PROPERTIES ENVIRONMENT RC_PARAMS=seed=1 TIMEOUT 900)
endfunction()

lightwalk_tests(core lightwalk_core)
lightwalk_tests(geometry lightwalk_geometry)
lightwalk_tests(scene lightwalk_scene)
lightwalk_tests(physics lightwalk_physics TBB::tbb)
lightwalk_tests(assets lightwalk_assets TIFF::TIFF)
lightwalk_tests(render lightwalk_render lightwalk_platform GLEW::GLEW OpenGL::OpenGL)
lightwalk_tests(input lightwalk_input)
lightwalk_tests(serial lightwalk_serial)
lightwalk_tests(editor lightwalk_rules)
lightwalk_tests(lab lightwalk_lab lightwalk_rules lightwalk_platform)
add_subdirectory(walkthrough)
lightwalk_tests(rules lightwalk_rules lightwalk_bot)
lightwalk_tests(sound lightwalk_sound lightwalk_rules)
lightwalk_tests(report lightwalk_report)
lightwalk_tests(fuzz lightwalk_rules)
# Under ASan, those that open no window and are quick. It needs more address space than a gigabyte.
if(CMAKE_CXX_FLAGS MATCHES sanitize=address)
  set(end_to_end_choice TEST_FILTER
    Commands.*:Writing.*:Diff.*:Example.*-*WithinAGigabyte:*ValleysFiveLights*)
endif()
lightwalk_tests(end_to_end lightwalk_rules yaml-cpp X11::X11)
add_dependencies(end_to_end_tests lightwalk hills lamps drop snapshot own_window)
target_compile_definitions(end_to_end_tests PRIVATE LIGHTWALK_BUILD="${PROJECT_BINARY_DIR}"
  LIGHTWALK_CMAKE="${CMAKE_COMMAND}")

find_package(SFML REQUIRED COMPONENTS window)
add_library(mock_pad MODULE mock_pad/mock_pad.cpp)
target_link_libraries(mock_pad sfml-window)
add_dependencies(end_to_end_tests mock_pad)

# Only `./run fuzz` links this, since it takes clang. Every build compiles its entry.
add_library(fuzz_entry OBJECT fuzz/libfuzzer/entry.cpp)
target_link_libraries(fuzz_entry lightwalk_core z)
add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz/readers.cpp)
target_link_libraries(fuzz_readers fuzz_entry lightwalk_rules -fsanitize=fuzzer)
target_compile_definitions(fuzz_readers PRIVATE LIGHTWALK_SOURCE="${PROJECT_SOURCE_DIR}")

add_subdirectory(${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/examples)

if(LIGHTWALK_BENCHMARKS)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
