# Makes the shipped models and textures again: lightwalk_art data
lightwalk_sources(sources .)
add_executable(lightwalk_art ${sources})
target_link_libraries(lightwalk_art PRIVATE lightwalk_assets)
