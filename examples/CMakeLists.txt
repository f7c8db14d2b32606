# A project of its own: copy this folder to start from. Lightwalk's tests build it too.
cmake_minimum_required(VERSION 3.22)
project(LightwalkExamples LANGUAGES CXX)

if(NOT TARGET Lightwalk::engine)
  find_package(Lightwalk REQUIRED)
endif()

add_executable(hills hills.cpp)
target_link_libraries(hills Lightwalk::engine)

add_executable(lamps lamps.cpp)
target_link_libraries(lamps Lightwalk::engine)

add_executable(drop drop.cpp)
target_link_libraries(drop Lightwalk::simulation)

add_executable(snapshot snapshot.cpp)
target_link_libraries(snapshot Lightwalk::engine)

add_executable(own_window own_window.cpp)
target_link_libraries(own_window Lightwalk::engine sfml-window)
