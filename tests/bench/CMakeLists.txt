# Side-by-side benchmarks. Only these need the peers.
include(collision.cmake OPTIONAL)
include(draw.cmake OPTIONAL)
