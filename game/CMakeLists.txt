# The rules link without OpenGL or a window.
lightwalk_module(rules PUBLIC lightwalk_editor)
lightwalk_module(report PUBLIC lightwalk_lab)

lightwalk_sources(app_sources app)
add_executable(lightwalk ${app_sources})
target_link_libraries(lightwalk lightwalk_rules lightwalk_report lightwalk_inspector lightwalk_sound
  CLI11::CLI11)
set_target_properties(lightwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_command(TARGET lightwalk POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:lightwalk> -DPAGE=${PROJECT_BINARY_DIR}/lightwalk.6
    -P ${PROJECT_SOURCE_DIR}/packaging/manual.cmake)
# Parsing the command line takes far longer to optimise than to run.
set_property(SOURCE app/options.cpp PROPERTY COMPILE_OPTIONS -O1)

# The program finds its data relative to itself: through this link, or else where it is installed.
file(REAL_PATH ${PROJECT_BINARY_DIR} build_folder)
file(RELATIVE_PATH checkout ${build_folder} ${PROJECT_SOURCE_DIR}/.)
file(CREATE_LINK ./${checkout} ${PROJECT_BINARY_DIR}/checkout SYMBOLIC)

file(RELATIVE_PATH data_from_program
  ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/lightwalk)
target_compile_definitions(lightwalk PRIVATE LIGHTWALK_DATA_FROM_PROGRAM="${data_from_program}")

add_subdirectory(art)
