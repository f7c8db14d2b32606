# find_package(Lightwalk) gives Lightwalk::engine and Lightwalk::simulation.
# With COMPONENTS simulation it gives only that, and looks for nothing that draws.
set(LIGHTWALK_GRAPHICS ON)
if("${Lightwalk_FIND_COMPONENTS}" STREQUAL "simulation")
  set(LIGHTWALK_GRAPHICS OFF)
elseif(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/engine.cmake")
  set(Lightwalk_FOUND FALSE)
  set(Lightwalk_NOT_FOUND_MESSAGE "It was built without graphics; ask for COMPONENTS simulation.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/simulation.cmake")
if(LIGHTWALK_GRAPHICS)
  include("${CMAKE_CURRENT_LIST_DIR}/engine.cmake")
endif()
