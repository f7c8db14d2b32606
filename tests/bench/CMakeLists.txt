# Side-by-side benchmarks. Only these need the peers.
include(collision.cmake)
include(draw.cmake)
include(file.cmake)
include(open.cmake)
include(node.cmake)
