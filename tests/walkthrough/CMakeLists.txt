# A bot that plays the valley. `record_walkthrough` writes what it does to data/walkthroughs.
add_library(lightwalk_bot STATIC bot.cpp solutions.cpp)
target_link_libraries(lightwalk_bot PUBLIC lightwalk_rules)

add_executable(record_walkthrough record.cpp)
target_link_libraries(record_walkthrough lightwalk_bot)
target_compile_definitions(record_walkthrough PRIVATE LIGHTWALK_SOURCE="${PROJECT_SOURCE_DIR}")
