# The collision scene in Lightwalk and in Bullet.
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
add_executable(collision_benchmark collision_benchmark.cpp collision_scene.cpp bullet_engine.cpp)
target_link_libraries(collision_benchmark lightwalk_physics PkgConfig::bullet)
